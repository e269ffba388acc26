# What `make install` installs, and the files for find_package(thud).
include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/thud")

install(TARGETS thud EXPORT thud-targets)
install(DIRECTORY include/thud DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
if(THUD_BUILD_TOOL)
  install(TARGETS thud-tool)
  install(FILES docs/thud.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

install(EXPORT thud-targets NAMESPACE thud:: DESTINATION "${package}")
write_basic_package_version_file(thud-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packages/cmake/thud-config.cmake packages/cmake/thud-add-level.cmake
  "${PROJECT_BINARY_DIR}/thud-config-version.cmake" DESTINATION "${package}")

# The prefix is found from where the file is, since it can still change at installation.
file(RELATIVE_PATH up "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(READ packages/thud.pc text)
string(REPLACE "@VERSION@" "${PROJECT_VERSION}" text "${text}")
string(REPLACE "\${exec_prefix}/lib" "\${pcfiledir}/.." text "${text}")
file(WRITE "${PROJECT_BINARY_DIR}/thud.pc" "prefix=\${pcfiledir}/${up}\n${text}")
install(FILES "${PROJECT_BINARY_DIR}/thud.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
