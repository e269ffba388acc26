#ifndef TOOL_PACKAGE_PAGE_H
#define TOOL_PACKAGE_PAGE_H

/* The playground's page, with all that it links to put inside it. Null if the tool was built
 * without the WebAssembly engine. */
const char *playground_page(void);

#endif
