#include "view/sound/music.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace view {

Music::Music(engine::ALHelper& audio, const engine::Path& assets)
    : m_audio(audio), m_folder(assets / "music"),
      m_quietTrack(audio.loadMusic(m_folder / "quiet.ogg")) {}

void Music::lookIn(const engine::Path& folder) {
    // These come with an album. Any other file is tried, and reported if it cannot be played.
    constexpr auto companions = std::to_array<std::string_view>(
        {".jpg", ".jpeg", ".png", ".txt", ".pdf", ".m3u", ".m3u8", ".cue", ".log", ".ini", ".db"});
    m_ownFiles.clear();
    std::error_code unreadable;
    using Walk = std::filesystem::recursive_directory_iterator;
    for (Walk entry(folder, std::filesystem::directory_options::skip_permission_denied, unreadable);
         entry != Walk(); entry.increment(unreadable)) {
        const engine::Path& file = entry->path();
        const bool isCompanion =
            file.filename().string().starts_with('.') ||
            std::ranges::count(companions, engine::lowerCased(file.extension().string())) > 0;
        if (!isCompanion && entry->is_regular_file(unreadable)) {
            m_ownFiles.push_back(file);
        }
    }
    std::ranges::sort(m_ownFiles, engine::isNaturallyBefore,
                      [](const engine::Path& file) { return file.string(); });
}

std::vector<std::string> Music::play(const std::optional<Wish>& wish) {
    std::vector<std::string> skipped;
    if (wish == m_playing) {
        return skipped;
    }
    m_playing = wish;
    if (!wish) {
        m_audio.pauseMusic();
        return skipped;
    }
    if (wish->isQuiet) {
        m_audio.playMusic(m_quietTrack);
        return skipped;
    }
    while (!wish->track && !m_ownFiles.empty()) {
        const auto file =
            m_ownFiles.begin() + static_cast<std::ptrdiff_t>(wish->rotation % m_ownFiles.size());
        try {
            m_audio.playMusicFile(*file);
            return skipped;
        } catch (const engine::FileError& error) {
            skipped.push_back(engine::tr("{}; skipping it", error.what()));
            m_ownFiles.erase(file);
        }
    }
    // A track is read only when it is wanted, since all of them would slow the start down.
    const engine::Path track =
        m_folder / trackNames.at(wish->track.value_or(wish->rotation % trackNames.size()));
    try {
        m_audio.playLayeredMusic(engine::Path(track) += ".ogg",
                                 engine::Path(track) += "-layer.ogg");
    } catch (const engine::FileError& error) {
        skipped.push_back(engine::tr("{}; skipping it", error.what()));
    }
    return skipped;
}

void Music::follow(float pressure, bool isTense) {
    m_isTense = isTense;
    m_audio.setLayerGain(isTense ? 1 : pressure);
}

engine::Millis Music::update(engine::Millis now) {
    constexpr float tensingTime = 1200;
    constexpr float duckTime = 1100;
    constexpr engine::Millis betweenSteps = 30;
    const auto span = static_cast<float>(engine::elapsed(m_changingSince.value_or(now), now));
    const float target = m_isTense ? 1 : 0;
    m_tension = std::clamp(target, m_tension - span / tensingTime, m_tension + span / tensingTime);
    m_duck = std::max(m_duck - span / duckTime, 0.0F);
    m_audio.bendMusic(std::exp2(m_tension / 12), 1 - 0.65F * engine::easeOut(m_duck));
    if (m_tension == target && m_duck == 0) {
        m_changingSince.reset();
        return engine::forever;
    }
    m_changingSince = now;
    return betweenSteps;
}

} // namespace view
