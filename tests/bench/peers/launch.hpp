#pragma once

#include "bench/peers/games.hpp"

#include <optional>

namespace peers {

/// A desktop with a session bus and no sound. The games on it share their caches.
class Stage {
public:
    Stage();

    [[nodiscard]] const testing::Desktop& desktop() const { return m_desktop; }
    [[nodiscard]] std::vector<std::string> environmentWith(const engine::Path& home) const;

private:
    [[nodiscard]] std::string busAddress() const;

    testing::ScratchFolder m_folder;
    testing::Desktop m_desktop;
    std::optional<testing::Process> m_bus;
};

/// What a game costs while nobody touches it.
struct Load {
    double percentOfCore;
    double wakeUpsASecond;
    bool pictureChanged;
};

/// One run of a game from a fresh home. The constructor returns at its first picture.
class Launch {
public:
    Launch(const Stage& stage, const Game& game);

    [[nodiscard]] Probe& probe() { return m_probe; }
    [[nodiscard]] const testing::Process& process() const { return m_process; }
    [[nodiscard]] double firstPictureMilliseconds() const { return m_firstPicture; }

    Load measureLoad();

    /// Returns the milliseconds from the press until a sideways move has been read back from the X
    /// server, or infinity if none is seen. No keyboard, compositor or monitor is part of that.
    double timePress(const std::string& key, const Region& well);

private:
    double waitForFirstPicture();

    testing::ScratchFolder m_home;
    Probe m_probe;
    testing::Command m_command;
    Clock::time_point m_startedAt = Clock::now();
    testing::Process m_process;
    double m_firstPicture;
};

} // namespace peers
