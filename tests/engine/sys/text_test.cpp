#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "support/catch.hpp"

using namespace engine;

TEST_CASE("text is decoded whatever its bytes") {
    CHECK(decoded("é ф") == U"é ф");
    CHECK(decoded("a\xFF!") == U"a\uFFFD!");
    CHECK(decoded("half \xD1") == U"half \uFFFD");
}

TEST_CASE("printable text cannot steer a terminal") {
    CHECK(printable("\x1B[2J\u009B\n") == "\uFFFD[2J\uFFFD\uFFFD");
    CHECK(printable("фффф", 4) == "фффф");
    CHECK(printable("ффффф", 4) == "ффф…");
}

TEST_CASE("spaces and line ends are evened out") {
    CHECK(trimmed("\u00A0 \ta b\r\n") == "a b");
    CHECK(withUnixLineEnds("a\r\nb\rc\n\n") == "a\nb\nc\n\n");
    CHECK(split("a,,b", ',') == std::vector<std::string_view>{"a", "", "b"});
}

TEST_CASE("a number is the whole text or nothing") {
    CHECK(numberIn<int>("-12") == -12);
    CHECK_FALSE(numberIn<int>(GENERATE("", "12a", "0x10", "4294967376")));
    CHECK(groupedDigits(1'234'567) == "1,234,567");
    CHECK(groupedDigits(999) == "999");
}
