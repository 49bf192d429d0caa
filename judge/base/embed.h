/* Puts the text of files into the judge as it is built. */
#pragma once

/* The path is below judge/. The compiler's dependency lists do not show it, so the Makefile must.
 */
#define EMBEDDED_FILE(path) ".incbin \"judge/" path "\"\n"

/* Defines `name` as a string that holds one EMBEDDED_FILE or several, end to end. */
#define EMBED(name, files)                                                            \
    extern const char name[];                                                         \
    __asm__(".pushsection .rodata\n.global " #name "\n" #name ":\n" files ".byte 0\n" \
            ".popsection")
