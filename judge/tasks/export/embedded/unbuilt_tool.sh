#!/bin/sh
# CMS takes only an executable, and would judge without one. This fails until it is replaced:
#     g++ -O2 -static -o NAME NAME.cpp
echo "$0 has not been built from its source" >&2
exit 1
