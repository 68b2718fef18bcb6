# Writes the bytes of the file INPUT to OUTPUT, as the elements of a C++ array.
cmake_minimum_required(VERSION 3.25)
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
string(REPLACE "0x00," "0x00,\n" bytes "${bytes}")
file(WRITE ${OUTPUT} "${bytes}\n")
