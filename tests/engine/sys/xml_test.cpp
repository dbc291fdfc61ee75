#include "engine/sys/xml.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"

using namespace engine;
using namespace std::string_literals;

TEST_CASE("XML that would lose something is refused, with its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"<a>\n<b>\n</a>", "f:2: broken XML: the element that opens here"},
        {"<a/>\n<b/>", "f:2: broken XML: \"b\" is outside"},
        {"oops <a/>", "f:1: broken XML: \"oops\" is outside"},
        {"<a/>\n</b>\n<!-- lost -->", "f:1: broken XML: a closing tag"},
        {"<a/>\n<!-- open", "f:2: broken XML: a comment"},
        {"<a>\n<b c=“1”/></a>", "f:2: broken XML: an attribute"},
        {"<a>\n\nPe\xE7 a</a>", "f:3: is not UTF-8"},
        {"<\0a\0/\0>\0"s, "f:1: is not UTF-8"},
    }));
    CHECK_THROWS_WITH(xml::parse(text, "f"), StartsWith(message));
}

TEST_CASE("a bare ampersand stays as typed") {
    const xml::Document document = xml::parse("<a>&lt;R&B&#233;&#0;&x;</a>", "f");
    CHECK(xml::textOf(*document->RootElement()) == "<R&Bé&#0;&x;");
}

TEST_CASE("a comment stays on the line of its element") {
    const xml::Document document = xml::parse("<a>\n<b>1</b> <!--b-->\n<!--c-->\n<c/></a>", "f");
    CHECK_THAT(xml::print(*document),
               Matches(R"([^]*\n  <b>1</b> +<!--b-->\n  <!--c-->\n  <c/>\n</a>\n)"));
}

TEST_CASE("whatever is accepted prints the same after being printed and read again") {
    const std::string sample = "<?xml version='1.0'?>\n<!-- top -->\n<a v=\"1 &amp; 2\">\n <b>x "
                               "&lt; y</b> <!-- b -->\n <c d='é'/>\n</a>\n";
    rules::Random random(1);
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::string text = testing::mangled(sample, random);
        CAPTURE(text);
        xml::Document document;
        try {
            document = xml::parse(text, "f");
        } catch (const FileError&) {
            continue;
        }
        ++accepted;
        const std::string printed = xml::print(*document);
        REQUIRE(xml::print(*xml::parse(printed, "f")) == printed);
    }
    CHECK(accepted > 300);
}
