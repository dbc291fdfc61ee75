#pragma once

#include "screens/shell/app.hpp"
#include "support/scratch_folder.hpp"

#include <functional>
#include <map>

namespace testing {

/// Notes what is asked of it, and does none of it.
struct FakeWindow final : engine::Window {
    void setFullScreen(bool wanted) override { fullScreen = wanted; }
    void setFramePacing(engine::FramePacing wanted) override { pacing = wanted; }
    void setDeadZone(float share) override { deadZone = share; }
    void copyText(std::string text) override { clipboard = std::move(text); }
    void requestPaste() override { wantsPaste = true; }
    void capturePointer(bool /*captured*/) override {}
    void close() override { closed = true; }
    [[nodiscard]] std::string labelOf(engine::Key key) const override {
        return labels.contains(key) ? labels.at(key) : std::string(nameOf(key));
    }
    [[nodiscard]] bool isSoftwareRendered() const override { return software; }
    [[nodiscard]] engine::FrameTiming lastFrame() const override { return frame; }
    [[nodiscard]] engine::DisplayFigures displayFigures() const override { return display; }

    bool fullScreen = false;
    engine::FramePacing pacing;
    float deadZone = 0;
    std::string clipboard;
    bool wantsPaste = false;
    bool software = true;
    bool closed = false;
    engine::FrameTiming frame;
    engine::DisplayFigures display;
    std::map<engine::Key, std::string> labels;
};

/// The whole game without a window, on a clock that the test moves.
class AppDriver {
public:
    explicit AppDriver(screens::Launch launch = {});

    void send(decltype(engine::Event::what) what);
    void tap(std::initializer_list<engine::Key> keys);
    /// Clicks on the text, wherever it is drawn. Throws if it is not on screen.
    void click(std::string_view text);
    /// In rounds of 50 ms. Returns the delay that the last one asked for.
    engine::Millis wait(engine::Millis span);
    /// Every wait here has an end, at which it throws and says what it waited for.
    void repeatUntil(std::string_view what, const std::function<bool()>& condition,
                     const std::function<void()>& step);
    void dropUntilGameOver(engine::Key key = engine::Key::Space);
    /// Waits until the profile has written its files, and has checked the proofs of its scores.
    void settleProfile();
    /// Lets the game work until the condition holds, and returns how many rounds that took. Work is
    /// cut into slices of real time, so a slow machine needs more rounds. The clock therefore
    /// stands still, and what a test sees afterwards is the same on every machine.
    int workUntil(std::string_view what, const std::function<bool()>& condition);
    /// Lets the game work until the debug log has this many lines that begin like this.
    void waitForLog(std::string_view start, long times = 1);
    /// Plays as a tidy player would, with the default keys, from the start of a game with this
    /// spec. `pace` is the wait before each piece.
    void playTidily(const rules::GameSpec& spec, int pieces, engine::Millis pace);
    /// Lets the moments at the end of a game pass.
    void waitForResults();
    void playToTheEnd(const rules::GameSpec& spec, engine::Millis pace = 60);

    [[nodiscard]] engine::Canvas picture() const;
    /// As the debug log names it.
    [[nodiscard]] std::string screen() const;
    [[nodiscard]] long timesLogged(std::string_view start) const;
    [[nodiscard]] bool shows(std::string_view text) const { return placeOf(text).has_value(); }
    /// Read back from the glyphs on the canvas; in pixels.
    [[nodiscard]] std::optional<engine::Vec2> placeOf(std::string_view text) const;
    [[nodiscard]] std::vector<profile::Score> storedScores();

    ScratchFolder home;
    FakeWindow window;
    view::Art art{SOURCE_FOLDER "/assets"};
    engine::ALHelper audio = silentAudio();
    view::Sounds sounds{audio, SOURCE_FOLDER "/assets"};
    profile::Profile profile{{home.path(), home.path()}};
    std::vector<std::string> log;
    engine::Millis now = 0;
    engine::Vec2 size{960, 720};
    screens::App app;

private:
    static engine::ALHelper silentAudio();
    [[noreturn]] void giveUpWaiting(std::string_view what) const;
};

} // namespace testing
