/* What the JavaScript package needs beyond the C interface. */
#ifndef TILEWAY_JS_BRIDGE_H
#define TILEWAY_JS_BRIDGE_H

#include "tileway/tileway.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NULL if there is no room. */
TW_API void* tw_js_allocate(size_t size);
TW_API void tw_js_free(void* memory);
/* Makes the options report to JavaScript, which cannot point to a function of its own. */
TW_API void tw_js_report_progress(tw_index_options* options);
/* A picture that the browser has decoded, with four bytes for each pixel. */
TW_API tw_error tw_js_grid_from_pixels(int32_t width, int32_t height, const uint8_t* rgba, size_t size,
                                       const char* source, tw_pixels pixels, tw_grid** grid);
TW_API tw_error tw_js_grid_cells_with(const tw_grid* grid, const char* symbol, tw_cell* cells,
                                      size_t capacity, size_t* count);
/* Whether S and G mark places in it, as they do not in a Moving AI map. */
TW_API bool tw_js_grid_is_text(const tw_grid* grid);

/* These come from src/engine.ts. */
#define TW_FROM_JS(name) __attribute__((import_module("env"), import_name(name)))
TW_FROM_JS("progress") bool js_progress(double done);
TW_FROM_JS("memoryGrew") void js_memory_grew(void);
TW_FROM_JS("readNumber") bool js_read_number(const char* begin, const char* end, double* number);
/* Returns the number of characters. */
TW_FROM_JS("writeNumber") size_t js_write_number(double number, char* text, size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
