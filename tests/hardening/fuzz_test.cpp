#include "engine/sys/files.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

TEST_CASE("each fuzz target accepts its seeds, and refuses noise") {
    for (const fuzz::Target& target : fuzz::targets()) {
        CAPTURE(target.name);
        for (const std::string& seed : target.seeds()) {
            CHECK(target.accepts(seed));
        }
        CHECK_FALSE(target.accepts("\2?"));
    }
}
