#ifndef _WIN32
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

#include "base/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool is_own_name(const char *name)
{
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

static uint64_t stamp_of(uint64_t time, uint64_t size)
{
    return time * UINT64_C(0x9E3779B97F4A7C15) + size + 1;
}

#ifdef _WIN32

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

const char os_separators[] = "/\\";

static wchar_t *wide(const char *text)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *result = allocate((size_t)length + 1, sizeof *result);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, result, length);
    return result;
}

static char *narrow(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *result = allocate((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
    return result;
}

void os_start(int *count, char ***arguments)
{
    wchar_t **given = CommandLineToArgvW(GetCommandLineW(), count);
    *arguments = given ? calloc((size_t)*count + 1, sizeof **arguments) : NULL;
    if (!*arguments) abort();
    for (int i = 0; i < *count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, given[i], -1, NULL, 0, NULL, NULL);
        (*arguments)[i] = malloc((size_t)size);
        if (!(*arguments)[i]) abort();
        WideCharToMultiByte(CP_UTF8, 0, given[i], -1, (*arguments)[i], size, NULL, NULL);
    }
    LocalFree(given);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

FileType os_file_type(const char *path, uint64_t *size)
{
    static const char device_prefix[] = "\\\\.\\"; /* of NUL, CON and pipes */
    WIN32_FILE_ATTRIBUTE_DATA status;
    if (!strncmp(os_full_path(path), device_prefix, strlen(device_prefix))) return FILE_OTHER;
    /* Unlike stat, this takes a bare drive, and a folder that ends in a separator. */
    if (!GetFileAttributesExW(wide(path), GetFileExInfoStandard, &status)) return FILE_MISSING;
    if (size) *size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow;
    return status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

uint64_t os_file_stamp(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA status;
    wchar_t *name = wide(path);
    bool exists = GetFileAttributesExW(name, GetFileExInfoStandard, &status);
    release(name);
    if (!exists) return 0;
    FILETIME time = status.ftLastWriteTime;
    return stamp_of((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime, status.nFileSizeLow);
}

bool os_same_file(const char *a, const char *b)
{
    return same_letters(os_full_path(a), os_full_path(b));
}

FILE *os_open(const char *path, const char *mode)
{
    return _wfopen(wide(path), wide(mode));
}

bool os_replace(const char *from, const char *to)
{
    if (MoveFileExW(wide(from), wide(to), MOVEFILE_REPLACE_EXISTING)) return true;
    errno = EACCES;
    return false;
}

bool os_make_folder(const char *path)
{
    return !_wmkdir(wide(path));
}

void os_remove(const char *path)
{
    if (_wremove(wide(path))) _wrmdir(wide(path));
}

const char *os_full_path(const char *path)
{
    wchar_t full[4096];
    return _wfullpath(full, wide(path), COUNT_OF(full)) ? narrow(full) : path;
}

Strings os_list_folder(const char *folder)
{
    Strings names = {0};
    WIN32_FIND_DATAW entry;
    HANDLE entries = FindFirstFileW(wide(text_format("%s/*", folder)), &entry);
    if (entries == INVALID_HANDLE_VALUE) return names;
    do {
        const char *name = narrow(entry.cFileName);
        if (is_own_name(name)) *PUSH(names) = name;
    } while (FindNextFileW(entries, &entry));
    FindClose(entries);
    return names;
}

/* The file system has already looked in every case. */
const char *os_find_any_case(const char *folder, const char *name)
{
    (void)folder;
    (void)name;
    return NULL;
}

bool os_is_terminal(FILE *stream)
{
    return _isatty(_fileno(stream)) != 0;
}

unsigned long os_process_id(void)
{
    return GetCurrentProcessId();
}

void os_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

#else

#include <dirent.h>
#include <limits.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char os_separators[] = "/";

void os_start(int *count, char ***arguments) /* NOLINT(readability-non-const-parameter) */
{
    (void)count;
    (void)arguments;
}

FileType os_file_type(const char *path, uint64_t *size)
{
    struct stat status;
    if (stat(path, &status)) return FILE_MISSING;
    /* These are streams even when a shell has led them to a file. */
    if (!strncmp(path, "/dev/std", 8) || !strncmp(path, "/dev/fd/", 8)) return FILE_OTHER;
    if (size) *size = (uint64_t)status.st_size;
    if (S_ISDIR(status.st_mode)) return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_OTHER;
}

uint64_t os_file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status)) return 0;
#ifdef __APPLE__
    long nanoseconds = status.st_mtimensec;
#else
    long nanoseconds = status.st_mtim.tv_nsec;
#endif
    return stamp_of((uint64_t)status.st_mtime << 30 | (uint64_t)nanoseconds,
                    (uint64_t)status.st_size);
}

bool os_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

FILE *os_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool os_replace(const char *from, const char *to)
{
    return !rename(from, to);
}

bool os_make_folder(const char *path)
{
    return !mkdir(path, 0777);
}

void os_remove(const char *path)
{
    (void)remove(path);
}

const char *os_full_path(const char *path)
{
    char target[PATH_MAX];
    if (!realpath(path, target)) return path;
    return text_copy(target, strlen(target));
}

const char *os_find_any_case(const char *folder, const char *name)
{
    char found[1024] = "";
    DIR *entries = opendir(*folder ? folder : ".");
    if (!entries) return NULL;
    /* Of several, take the first by name, so that the folder's order does not matter. */
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (same_letters(entry->d_name, name) && (!*found || strcmp(entry->d_name, found) < 0))
            (void)snprintf(found, sizeof found, "%s", entry->d_name);
    closedir(entries);
    return *found ? text_copy(found, strlen(found)) : NULL;
}

Strings os_list_folder(const char *folder)
{
    Strings names = {0};
    DIR *entries = opendir(folder);
    if (!entries) return names;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (is_own_name(entry->d_name))
            *PUSH(names) = text_copy(entry->d_name, strlen(entry->d_name));
    closedir(entries);
    return names;
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

unsigned long os_process_id(void)
{
    return (unsigned long)getpid();
}

void os_sleep(int milliseconds)
{
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    (void)nanosleep(&time, NULL);
}

#endif
