#pragma once

#include "console/terminal/page_layout.hpp"
#include "console/terminal/terminal.hpp"
#include "learn/learner.hpp"
#include "session/keymap.hpp"
#include "session/launcher.hpp"

#include <string>
#include <vector>

namespace console {

/// A page that moves is drawn this often.
inline constexpr engine::Millis shortestDelay = 16;

/// One screen of the terminal. It opens another by running that until it has closed.
class Page {
public:
    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    virtual void handle(Keystroke stroke, engine::Millis now) = 0;

    /// Returns the longest delay until the next call.
    virtual engine::Millis update(engine::Millis /*now*/) { return engine::forever; }

    virtual void draw() = 0;

    [[nodiscard]] bool isClosed() const { return m_isClosed; }

protected:
    void close() { m_isClosed = true; }

private:
    bool m_isClosed = false;
};

/// What every page may use, and the loop that runs one.
class Shell {
public:
    /// All three must outlive the shell. The profile's messages are added to `messages`, as the
    /// screen has room only for the newest.
    Shell(Terminal& screen, profile::Profile& player, std::optional<std::uint64_t> seed,
          bool debugs, std::vector<std::string>& messages);

    /// Returns when the page closes, or the program is to end.
    void run(Page& page);

    void quit() { m_hasQuit = true; }

    /// The line is printed once the terminal has been given back.
    void tellAtExit(std::string line) { m_messages.push_back(std::move(line)); }
    [[nodiscard]] bool isTooSmall() const;

    [[nodiscard]] int footerWidth() const;
    /// Writes the two rows at the bottom. A notice takes the place of the second.
    void drawFooter(std::string_view first, std::string_view second = "") const;

    /// The footer lists the keys that do something on this occasion.
    void drawHints(const session::Occasion& occasion) const;

    Terminal& terminal;
    profile::Profile& profile;
    /// These are the profile's settings, with the keys as a terminal can follow them.
    profile::Settings settings;
    /// Whether the debug keys work, and the log shows from the start.
    bool isDebugging;
    session::Keymap keymap;
    session::Launcher launcher;
    learn::Learner learner;

    /// This stays up until another page opens or closes.
    std::string notice;

private:
    void takeMessages();

    std::vector<std::string>& m_messages;
    bool m_hasQuit = false;
};

} // namespace console
