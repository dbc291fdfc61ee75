#include "bench/limits.hpp"

#include "support/process.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

using engine::mebibyte;
using testing::ScratchFolder;
using Words = std::vector<std::string>;

struct Limit {
    std::string name;
    std::size_t most;
    /// The message that refuses more must have this in it.
    std::string refusal;
    /// Writes an input of this size, and returns the command that takes it.
    std::function<testing::Command(ScratchFolder&, std::size_t)> prepare;
};

/// `part` again and again between the other two, in at most `size` bytes.
std::string filled(std::string text, std::string_view part, std::string_view end,
                   std::size_t size) {
    while (text.size() + part.size() + end.size() <= size) {
        text += part;
    }
    return text.append(end);
}

testing::Command console(const ScratchFolder& home, const Words& arguments,
                         std::string input = "") {
    const std::string program = PROGRAM_FOLDER "/ninewell-console";
    Words words{"prlimit", "--as=1073741824", "--cpu=60", program, "--home", home.path()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return {words, {}, std::move(input)};
}

/// If the script can be recorded, the command verifies the replay; otherwise it fails to record.
testing::Command recordedAndVerified(ScratchFolder& home, const std::string& script) {
    const testing::Command record = console(home, {"run", "-", "--record", home / "a.nwr"}, script);
    return testing::run(record).status == 0 ? console(home, {"verify", home / "a.nwr"}) : record;
}

std::vector<Limit> limits() {
    return {
        {"config.xml of 4 MiB of scores", 4 * mebibyte - 1000, "4 MiB",
         [](ScratchFolder& home, std::size_t size) {
             home.write("config.xml",
                        filled("<ninewell><scores>", "    <score name='A' points='1'/>\n",
                               "</scores></ninewell>", size));
             return console(home, {"config", "set", "sound.music", "5"});
         }},
        {"config.xml of 4 MiB of custom tables", 4 * mebibyte, "4 MiB",
         [](ScratchFolder& home, std::size_t size) {
             std::string text = "<ninewell><scores>";
             for (int table = 0; text.size() + 100 < size; ++table) {
                 text +=
                     fmt::format("<score mode='custom' game='{}' name='A' points='1'/>\n", table);
             }
             home.write("config.xml", text + "</scores></ninewell>");
             return console(home, {"scores"});
         }},
        {"config.xml of 4 MiB of mistakes", 4 * mebibyte, "4 MiB",
         [](ScratchFolder& home, std::size_t size) {
             home.write("config.xml", filled("<ninewell><sound>", "<music>x</music><a/><!--b-->\n",
                                             "</sound></ninewell>", size));
             return console(home, {"config"});
         }},
        {"Script of 16 MiB", 16 * mebibyte, "16 MiB",
         [](ScratchFolder& home, std::size_t size) {
             return console(home, {"run", "-"},
                            filled("new zen\n", "tap cw\ntap hard\nwait 70\n", "", size));
         }},
        {"Replay of 24 hours", 86'400'000, "24 hours",
         [](ScratchFolder& home, std::size_t size) {
             return recordedAndVerified(home, fmt::format("new zen\nwait {}\n", size));
         }},
        {"Replay of 300,000 locks", 299'990, "replay",
         [](ScratchFolder& home, std::size_t size) {
             return recordedAndVerified(
                 home, filled("set handling.drop_guard 0\nnew zen\n", "tap hard\n", "", 9 * size));
         }},
        {"Fumen code of 1 MiB", mebibyte, "1 MiB",
         [](ScratchFolder& home, std::size_t size) {
             return console(home, {"run", "-"},
                            "new zen\nfumen " + filled("v115@vhAAgH", "vhAAgH", "", size));
         }},
        {"Game file of 1 MiB", mebibyte, "1 MiB",
         [](ScratchFolder& home, std::size_t size) {
             home.write("a.xml", filled("<ninewell-game version='1'><name>A</name>", "<!--a-->\n",
                                        "</ninewell-game>", size));
             return console(home, {"selfplay", home / "a.xml", "--pieces", "1"});
         }},
        {"Lesson of 1 MiB", mebibyte, "1 MiB",
         [](ScratchFolder& home, std::size_t size) {
             home.write("a.xml", filled("<ninewell-lesson "
                                        "version='1'><title>A</title><queue>O</queue><goal>holes</"
                                        "goal><solution>hard</solution>",
                                        "<!--a-->\n", "</ninewell-lesson>", size));
             return console(home, {"lessons", home / "a.xml"});
         }},
        {"TBP line of 1 MiB", mebibyte, "1 MiB",
         [](ScratchFolder& home, std::size_t size) {
             return console(home, {"tbp"},
                            filled(R"({"type":"rules","more":[)", "[1],", "0]}", size) + '\n');
         }},
    };
}

double timeOf(const Limit& limit, std::size_t size, int expectedStatus) {
    ScratchFolder home;
    const testing::Command command = limit.prepare(home, size);
    const Clock::time_point start = Clock::now();
    const testing::Outcome outcome = testing::run(command);
    const bool namesLimit = outcome.errors.find(limit.refusal) != std::string::npos;
    if (outcome.status != expectedStatus || (expectedStatus != 0 && !namesLimit)) {
        throw std::runtime_error(fmt::format("{}, at {}: status {}\n{}", limit.name, size,
                                             outcome.status, outcome.errors.substr(0, 500)));
    }
    return millisecondsSince(start);
}

} // namespace

void measureLimits(Report& report) {
    for (const Limit& limit : limits()) {
        const double atLimit = timeOf(limit, limit.most, 0);
        report.note(limit.name + ", ms", atLimit);
        // Ten would be exact; the rest is for caches and noise.
        report.atMost(15, "  times the cost of a tenth of that",
                      atLimit / timeOf(limit, limit.most / 10, 0));
        report.atMost(2000, "  refusing a tenth more, ms", timeOf(limit, limit.most / 10 * 11, 1));
    }
}

} // namespace bench
