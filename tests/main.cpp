// Catch2 version 3 brings its own main function, so only version 2 needs this file.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
