#include "notation/notation.hpp"
#include "notation/queue_pattern.hpp"
#include "support/catch.hpp"

#include <set>

using notation::QueuePattern;

TEST_CASE("a pattern stands for each of its queues once") {
    const auto [text, count, first] =
        GENERATE(table<std::string, std::size_t, std::string>({{"I,*p4", 840, "IIOTJ"},
                                                               {"[TIJ]p2,*p3", 1260, "TIIOT"},
                                                               {" t , [ sz ]! ", 2, "TSZ"},
                                                               {"TIO", 1, "TIO"},
                                                               {"*,*", 49, "II"},
                                                               {"[^IT]P2", 20, "OJ"}}));
    const QueuePattern pattern(text);
    std::set<std::string> queues;
    for (std::int64_t index = 0; index < pattern.count(); ++index) {
        queues.insert(notation::lettersOf(pattern.queueAt(index)));
    }
    CHECK(queues.size() == count);
    CHECK(pattern.count() == std::ssize(queues));
    CHECK(notation::lettersOf(pattern.queueAt(0)) == first);
}

TEST_CASE("a wrong pattern is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"", "the queue pattern is empty"},
         {"T,", "at the end of the queue pattern, expected a piece letter"},
         {"I,,T", "at character 3"},
         {"I,", "at the end"},
         {"IX", "at character 2"},
         {"*p8", "from 1 to 7"},
         {"[TI]p3", "from 1 to 2"},
         {"*p0", "from 1 to 7"},
         {"*p", "a number"},
         {"*p99999999999999999999999", "from 1 to 7"},
         {"[TI", "a piece letter or ]"},
         {"[]", "a piece letter"},
         {"[TT]p2", "T twice"},
         {"[^IOTJLSZ]", "leave out every piece"},
         {"*p7,*p7,*p7,*p7,*p7,*p7", "over ten million"},
         {std::string(101, 'I'), "over 100 pieces"}}));
    CHECK_THROWS_WITH(QueuePattern(text), ContainsSubstring(cause));
}
