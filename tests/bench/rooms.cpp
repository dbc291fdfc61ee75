#include "bench/rooms.hpp"

#include "bench/cores.hpp"
#include "bot/levels.hpp"
#include "engine/sys/text.hpp"
#include "replay/format/log.hpp"
#include "session/input_source.hpp"
#include "session/simulation/simulated_room.hpp"
#include "support/process.hpp"
#include "support/relay.hpp"

#include <unistd.h>

#include <fstream>
#include <thread>

namespace bench {
namespace {

using namespace std::chrono_literals;
using session::RoomClient;

constexpr const char* serverProgram = PROGRAM_FOLDER "/ninewell-console";

/// Times how long each message with a key in it takes to come back in the room's log.
class TimedLink final : public net::Link {
public:
    TimedLink(std::unique_ptr<net::Link> link, std::vector<double>& delays)
        : m_link(std::move(link)), m_delays(delays) {}

    std::optional<net::LinkEvent> poll() override {
        std::optional<net::LinkEvent> event = m_link->poll();
        if (const auto* const message = event ? std::get_if<std::string>(&*event) : nullptr) {
            note(room::newsIn(*message));
        }
        return event;
    }

    void send(const std::string& message) override {
        const room::Request request = room::requestIn(message);
        if (const auto* const moves = std::get_if<room::Moves>(&request)) {
            const auto count = std::ranges::count_if(moves->entries, isMove);
            m_sentAt.insert(m_sentAt.end(), count, Clock::now());
        }
        m_link->send(message);
    }

    void drop(net::Goodbye reason) override { m_link->drop(reason); }
    [[nodiscard]] int ping() const override { return m_link->ping(); }

private:
    static bool isMove(const replay::Entry& entry) {
        return std::holds_alternative<rules::Move>(entry.what);
    }

    void note(const room::News& news) {
        if (const auto* const match = std::get_if<room::MatchNews>(&news)) {
            m_seat = match->seat;
            m_sentAt.clear();
        } else if (const auto* const log = std::get_if<room::LogNews>(&news)) {
            for (replay::ByteReader reader(log->entries); !reader.isAtEnd();) {
                if (const replay::Entry entry = takeEntry(reader);
                    entry.seat == m_seat && isMove(entry) && !m_sentAt.empty()) {
                    m_delays.push_back(millisecondsSince(m_sentAt.front()));
                    m_sentAt.pop_front();
                }
            }
        }
    }

    std::unique_ptr<net::Link> m_link;
    std::vector<double>& m_delays;
    std::optional<rules::Seat> m_seat;
    std::deque<Clock::time_point> m_sentAt;
};

/// The players of some rooms, each at two pieces a second, on a thread of their own.
class Crowd {
public:
    Crowd(const std::vector<std::string>& codes, std::size_t seats,
          const std::function<std::unique_ptr<net::Link>()>& dial, std::chrono::microseconds pause)
        : m_thread([=](const std::stop_token& stop) { run(stop, codes, seats, dial, pause); }) {}

private:
    static void run(const std::stop_token& stop, const std::vector<std::string>& codes,
                    std::size_t seats, const std::function<std::unique_ptr<net::Link>()>& dial,
                    std::chrono::microseconds pause) {
        constexpr bot::Level steady{500, {1, 1}, 0};
        const auto makeSource = [&steady] {
            return std::make_unique<session::BotSource>(bot::Pilot(steady, 1));
        };
        std::deque<RoomClient> guests;

        // Rooms of strangers do not keep time with each other, so each gets ready at its own moment
        // within the time of one piece.
        const engine::Millis start = engine::currentTime();
        std::vector<engine::Millis> dueAt;
        dueAt.reserve(codes.size() * seats);
        for (std::size_t index = 0; index < codes.size() * seats; ++index) {
            dueAt.push_back(
                start + static_cast<engine::Millis>(index / seats * steady.pace / codes.size()));
        }
        for (; !stop.stop_requested(); std::this_thread::sleep_for(pause)) {
            // One thread cannot shake a thousand hands in time, so a few rooms come in each pass.
            for (std::size_t added = 0; added < 16 && guests.size() < dueAt.size(); ++added) {
                guests.emplace_back(RoomClient::Setup{dial, codes[guests.size() / seats], "Guest",
                                                      false, makeSource});
            }
            for (std::size_t index = 0; index < guests.size(); ++index) {
                RoomClient& guest = guests[index];
                guest.update(engine::currentTime());
                if (engine::isBefore(engine::currentTime(), dueAt[index])) {
                    continue;
                }
                dueAt[index] += steady.pace;
                if (!guest.lobby().isPlaying && guest.lobby().members.size() == seats) {
                    guest.setReady(true);
                }
            }
        }
    }

    std::jthread m_thread;
};

/// Returns one of the numbers of /proc/PID/stat, counted from 1.
double statOf(const testing::Process& process, int field) {
    std::ifstream file(fmt::format("/proc/{}/stat", process.id()));
    std::string word;
    for (int index = 0; index < field; ++index) {
        file >> word;
    }
    return std::stod(word);
}

double processorSecondsOf(const testing::Process& process) {
    return (statOf(process, 14) + statOf(process, 15)) /
           static_cast<double>(::sysconf(_SC_CLK_TCK));
}

long matchesBegunOn(const testing::Process& server) {
    const std::string log = server.errors();
    return std::ranges::count_if(engine::split(log, '\n'), [](std::string_view line) {
        return line.ends_with("of 4 begins");
    });
}

void measureServer(Report& report, int rooms) {
    // The targets are for 100 rooms. A server that is full is only measured.
    const auto reportAtMost = [&](double limit, const std::string& what, double value) {
        if (rooms <= 100) {
            report.atMost(limit, what, value);
        } else {
            report.note(what, value);
        }
    };
    constexpr std::chrono::seconds span = 20s;
    const testing::ScratchFolder home;
    const net::Address address{"127.0.0.1", testing::freePort()};
    testing::Command command{{serverProgram, "--home", home.path(), "serve", "--bind", address.host,
                              "--port", std::to_string(address.port)}};
    std::vector<std::string> codes;
    for (int room = 0; room < rooms; ++room) {
        codes.push_back(fmt::format("ROOM{}", room));
        command.words.insert(command.words.end(), {"--room", codes.back()});
    }
    const OnCore serversCore(0);
    const testing::Process server(command);
    if (!testing::eventually([&server] { return !server.errors().empty(); })) {
        throw std::runtime_error("the server did not start");
    }
    engine::allowManySockets();
    const auto dial = [&address] { return net::connectTo(address, net::newKey()); };
    std::vector<double> delays;
    double seconds = 0;
    {
        // The players of one room look for answers all the time, so that they can time them.
        const Crowd others = [&] {
            const OnCore otherCore(1);
            return Crowd({codes.begin() + 1, codes.end()}, 4, dial, 8ms);
        }();
        // Their moves are timed only once all the others are at play.
        if (!testing::eventually([&] { return matchesBegunOn(server) >= rooms - 1; })) {
            throw std::runtime_error("not every room has begun a match");
        }
        const Crowd timed(
            {codes.front()}, 4, [&] { return std::make_unique<TimedLink>(dial(), delays); }, 100us);

        std::this_thread::sleep_for(2s);
        seconds = -processorSecondsOf(server);
        std::this_thread::sleep_for(span);
        seconds += processorSecondsOf(server);
        const std::string log = server.errors();
        if (matchesBegunOn(server) < rooms || log.find("cut off") != std::string::npos ||
            log.find("dropped") != std::string::npos) {
            throw std::runtime_error("not every room was playing");
        }
        report.atMost(200, fmt::format("Serving {} rooms of four, resident MiB", rooms),
                      statOf(server, 24) * static_cast<double>(::sysconf(_SC_PAGESIZE)) /
                          engine::mebibyte);
    }
    reportAtMost(25, "Its share of one core, %", 100 * seconds / span.count());
    reportAtMost(10, fmt::format("Passing a move on, 99th percentile of {}, ms", delays.size()),
                 percentile(delays, 0.99));
}

void measureRoomOfEight(Report& report) {
    const testing::ScratchFolder home;
    const net::Address address{"127.0.0.1", testing::freePort()};
    const testing::Process server(
        {{serverProgram, "--home", home.path(), "serve", "--bind", address.host, "--port",
          std::to_string(address.port), "--room", "EIGHT"}});
    if (!testing::eventually([&server] { return !server.errors().empty(); })) {
        throw std::runtime_error("the server did not start");
    }
    const testing::Relay relay(address.port);
    const auto dial = [&, calls = std::make_shared<int>(0)] {
        ++*calls;
        return net::connectTo({address.host, *calls == 1 ? relay.port() : address.port},
                              net::newKey());
    };
    const Crowd crowd({"EIGHT"}, rules::mostSeats, dial, 1ms);
    if (!testing::eventually(
            [&server] { return server.errors().find("of 8 begins") != std::string::npos; })) {
        throw std::runtime_error("the room of eight did not begin");
    }
    std::this_thread::sleep_for(2s);
    const std::size_t before = relay.bytesSent()[1];
    std::this_thread::sleep_for(10s);
    report.atMost(20, "Sent to one player of eight over a bad link, KiB a second",
                  static_cast<double>(relay.bytesSent()[1] - before) / 10 / 1024);
}

} // namespace

void measureRooms(Report& report) {
    int agreements = 0;
    for (std::uint64_t seed = 101; seed <= 200; ++seed) {
        agreements += testing::agreesThroughTrouble(seed) ? 1 : 0;
    }
    report.atLeast(100, "Troubled matches of eight in which all agree, of 100", agreements);
    for (const int rooms : {25, 100, static_cast<int>(room::mostRooms)}) {
        measureServer(report, rooms);
    }
    measureRoomOfEight(report);
}

} // namespace bench
