#pragma once

#include "engine/sys/text.hpp"
#include "net/address.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "profile/custom/game_files.hpp"
#include "profile/scores/score.hpp"
#include "session/imports.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>

namespace session {

inline constexpr int exitFailure = 1;
inline constexpr int exitWrongUsage = 2;

/// Adds a required argument, whose text `Value::in` reads.
template <typename Value>
void addParsed(CLI::App& command, const std::string& name, const std::string& description,
               std::optional<Value>& value) {
    const auto parse = [name, &value](const std::string& text) {
        try {
            value = Value::in(text);
        } catch (const std::invalid_argument& wrong) {
            throw CLI::ValidationError(name, wrong.what());
        }
    };
    command.add_option_function<std::string>(name, parse, description)->required();
}

inline void addListening(CLI::App& command, net::Address& address) {
    command.add_option("--port", address.port, "The TCP port")
        ->check(CLI::Range(1, 65535))
        ->capture_default_str();
    const auto bindTo = [&address](const std::string& host) {
        const bool hasBrackets = host.starts_with('[') && host.ends_with(']');
        address.host = hasBrackets ? host.substr(1, host.size() - 2) : host;
    };
    command
        .add_option_function<std::string>("--bind", bindTo,
                                          "Listen only on this IPv4 or IPv6 address")
        ->type_name("ADDRESS");
}

/// A name that is too long is shortened, which must not come as a surprise.
template <typename Name>
void addName(CLI::App& command, Name& name) {
    command.add_option("--name", name, "The name that the others see")
        ->each([](const std::string& typed) {
            if (profile::storedName(typed) != engine::trimmed(typed)) {
                fmt::print(stderr, "A name has 1 to {} printable characters; using \"{}\".\n",
                           profile::maxNameLength, profile::storedName(typed));
            }
        });
}

/// The part of the command line that both programs have: --home, --version, --debug, `play`,
/// `watch`, `learn` and `analyse`.
class CommandLine {
public:
    CommandLine(const std::string& program, const std::string& description)
        : m_app(description, program) {
        m_app.set_version_flag("--version", program + " " NINEWELL_VERSION);
        m_app.require_subcommand(0, 1);
        m_app.fallthrough();
        m_app
            .add_option("--home", m_home, "Keep config.xml and replays here (or set NINEWELL_HOME)")
            ->type_name("DIR");

        m_app.add_flag("--debug", m_debugs,
                       "Log what happens, and add keys that slow and step a game");

        m_play = m_app.add_subcommand("play", "Start a game at once");
        addMode(*m_play);
        m_play
            ->add_option("--fumen", m_fumen,
                         "In zen, begin with the position of a fumen code or link")
            ->type_name("CODE");
        m_play->callback([this] {
            if (m_fumen && !mode()->flags.allowsPositions) {
                throw CLI::ValidationError("--fumen", "only zen takes a position");
            }
        });

        m_watch = m_app.add_subcommand("watch", "Show a replay");
        m_watch->add_option("FILE", m_replay, "A replay of Ninewell, TETR.IO or Jstris")
            ->required();
        m_learn = m_app.add_subcommand("learn", "Open Learn, or one lesson");
        m_learn->add_option("LESSON", m_lesson, "A lesson's id or file, or a fumen code");

        m_analyse = m_app.add_subcommand("analyse", "Open the analysis board");
        m_analyse->add_option("FILE", m_analysed, "A replay, a study, or a fumen code or its file");
    }

    /// Each program adds its own options and commands through these three.
    CLI::App& app() { return m_app; }
    CLI::App& playCommand() { return *m_play; }
    CLI::App& analyseCommand() { return *m_analyse; }

    /// Adds the argument that names a mode, and the option for its seed.
    void addMode(CLI::App& command) {
        const std::string choices = fmt::format("{}, or a custom game's FILE.xml",
                                                fmt::join(notation::soloModeNames(), ", "));
        command.add_option("MODE", m_mode, "What to play: " + choices)
            ->required()
            ->check([choices](const std::string& text) {
                return modeNamed(text) != nullptr ? ""
                                                  : fmt::format("{} is none of {}", text, choices);
            });
        addSeed(command);
    }

    void addSeed(CLI::App& command) {
        command.add_option("--seed", m_seed, "The same seed always deals the same pieces")
            ->type_name("N")
            ->check([](const std::string& text) {
                return engine::numberIn<std::uint64_t>(text) ? "" : "expected 0 to 2^64 - 1";
            });
    }

    /// Returns the exit status if the program has nothing more to do.
    std::optional<int> parse(int count, char** arguments) {
        try {
            m_app.parse(count, arguments);
            return std::nullopt;
        } catch (const CLI::Success& helpOrVersion) {
            return m_app.exit(helpOrVersion);
        } catch (const CLI::ParseError& error) {
            fmt::print(stderr, "{0}: {1}\nTry \"{0} --help\".\n", m_app.get_name(),
                       engine::printable(error.what()));
            return exitWrongUsage;
        }
    }

    [[nodiscard]] profile::Home home() const {
        return profile::findHome(m_home.empty() ? std::nullopt
                                                : std::optional(engine::pathOf(m_home)));
    }
    [[nodiscard]] bool debugs() const { return m_debugs; }

    /// This is null unless the command takes one.
    [[nodiscard]] const rules::Mode* mode() const { return modeNamed(m_mode); }
    /// There is one if the mode was given as a file. Throws FileError.
    [[nodiscard]] std::optional<rules::GameSpec> customGame() const {
        return mode() == rules::modes::custom
                   ? std::optional(profile::readGame(engine::pathOf(m_mode)))
                   : std::nullopt;
    }
    [[nodiscard]] std::optional<std::uint64_t> seed() const {
        return engine::numberIn<std::uint64_t>(m_seed);
    }

    /// This is null without the `watch` command. Throws FileError.
    [[nodiscard]] replay::SharedReplay replayToWatch() const {
        const auto tell = [this](std::string_view line) {
            fmt::print(stderr, "{}: {}\n", m_app.get_name(), engine::printable(line));
        };
        return m_watch->parsed() ? openReplay(engine::pathOf(m_replay), home(), tell) : nullptr;
    }

    /// There is a result only with the `learn` command. It is empty if that has no argument.
    [[nodiscard]] std::optional<std::string> lesson() const {
        return m_learn->parsed() ? std::optional(m_lesson) : std::nullopt;
    }

    /// The same for the `analyse` command.
    [[nodiscard]] std::optional<std::string> analysed() const {
        return m_analyse->parsed() ? std::optional(m_analysed) : std::nullopt;
    }

    /// Throws std::invalid_argument.
    [[nodiscard]] std::optional<notation::Fumen> fumen() const {
        return m_fumen ? std::optional(notation::fumenIn(*m_fumen)) : std::nullopt;
    }

private:
    static const rules::Mode* modeNamed(std::string_view text) {
        const std::string name = engine::lowerCased(text);
        return name.ends_with(".xml") ? rules::modes::custom : notation::soloModeNamed(name);
    }

    CLI::App m_app;
    CLI::App* m_play;
    CLI::App* m_watch;
    CLI::App* m_learn;
    CLI::App* m_analyse;
    bool m_debugs = false;
    std::string m_lesson;
    std::string m_analysed;
    std::string m_replay;
    std::string m_home;
    std::string m_mode;
    std::string m_seed;
    std::optional<std::string> m_fumen;
};

} // namespace session
