#include "session/imports.hpp"

#include "engine/sys/text.hpp"
#include "profile/config_document.hpp"
#include "profile/history/replay_files.hpp"
#include "replay/error.hpp"
#include "replay/format/blocks.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/hash.hpp"
#include "replay/rerun.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

namespace session {
namespace {

namespace fs = std::filesystem;
using engine::FileError;

/// The name depends only on what was played, so one game has one name in whatever form it comes.
std::string stemOf(const importing::Recording& recording) {
    replay::Hash hash;
    for (const std::vector<importing::Side>& round : recording.rounds) {
        for (const importing::Side& side : round) {
            for (const importing::Step& step : side.steps()) {
                hash.add(step.time);
            }
        }
    }
    return fmt::format("{:%Y%m%d-%H%M%S}-{}-{:08x}",
                       fmt::gmtime(replay::clampedStart(recording.startedAt)),
                       recording.spec.mode->name, hash.value());
}

/// Each viewpoint has a name of its own, since what the coach has found is kept under the name.
engine::Path fileOf(const profile::Home& home, const std::string& stem, importing::Viewpoint view) {
    const char letter = view.isPlayers ? static_cast<char>('a' + view.seat) : 'x';
    return home.replayFolder() / fmt::format("{}{}{}", stem, letter, replay::extension);
}

std::string bytesOf(const importing::Recording& recording, importing::Viewpoint viewpoint,
                    const engine::Path& origin) try {
    return importing::replayOf(recording, viewpoint);
} catch (const importing::Error& error) {
    throw FileError(origin, error.what());
}

replay::SharedReplay verifiedIn(std::string_view bytes, const engine::Path& origin) try {
    return replay::verified(replay::decode(bytes)).replay();
} catch (const replay::Error& error) {
    throw FileError(origin, error.what());
}

profile::Settings storedSettings(const profile::Home& home) try {
    profile::Warnings unheard;
    const engine::Path file = home.configFile();
    return profile::ConfigDocument(engine::readFile(file, importing::maxMebibytes), file)
        .read(unheard)
        .settings;
} catch (const FileError&) {
    return {}; // They only decide whose side is shown first.
}

} // namespace

importing::Recording recordingIn(std::string_view text, const engine::Path& name) try {
    if (text.starts_with(replay::signature)) {
        throw FileError(name, "is a replay of Ninewell, which can be watched as it is");
    }
    return importing::recordingIn(text);
} catch (const importing::Error& error) {
    throw FileError(name, error.what());
}

importing::Recording readRecording(const engine::Path& file) {
    return recordingIn(engine::readFile(file, importing::maxMebibytes), file);
}

std::optional<rules::Seat> seatNamed(std::span<const std::string> names, std::string_view name) {
    const std::string wanted = engine::upperCased(engine::trimmed(name));
    const auto found = std::ranges::find(names, wanted, engine::upperCased);
    if (wanted.empty() || found == names.end()) {
        return std::nullopt;
    }
    return static_cast<rules::Seat>(found - names.begin());
}

std::optional<rules::Seat> ownSeatIn(const importing::Recording& recording,
                                     const profile::Settings& settings) {
    if (recording.names.size() == 1) {
        return 0;
    }
    const std::optional<rules::Seat> seat = seatNamed(recording.names, settings.nameElsewhere());
    return seat ? seat : seatNamed(recording.names, settings.playerName());
}

StoredImport storeImport(const profile::Home& home, const importing::Recording& recording,
                         importing::Viewpoint viewpoint, const engine::Path& origin) {
    const std::string stem = stemOf(recording);
    StoredImport stored{fileOf(home, stem, viewpoint), true};
    std::error_code missing;
    if (fs::exists(stored.file, missing)) {
        return {stored.file, false};
    }
    const std::string bytes = bytesOf(recording, viewpoint, origin);
    engine::createFolders(home.replayFolder());
    engine::writeFileAtomically(stored.file, bytes);
    for (const importing::Viewpoint other : {importing::Viewpoint{0}, {1}, {0, false}}) {
        const engine::Path file = fileOf(home, stem, other);
        if (file != stored.file && fs::remove(file, missing)) {
            stored.isNew = false;
        }
    }
    return stored;
}

replay::SharedReplay openReplay(const engine::Path& file, const profile::Home& home,
                                const std::function<void(std::string_view)>& tell) {
    const std::string bytes = engine::readFile(file, replay::maxMebibytes);
    if (bytes.starts_with(replay::signature) || file.extension() == replay::extension) {
        return verifiedIn(bytes, file);
    }
    const importing::Recording recording = recordingIn(bytes, file);
    for (const std::string& omission : recording.omissions) {
        tell(FileError(file, omission).what());
    }
    const rules::Seat seat = ownSeatIn(recording, storedSettings(home)).value_or(0);
    return verifiedIn(bytesOf(recording, {seat, /*isPlayers=*/false}, file), file);
}

bool ImportQueue::takeFront() {
    const Entry entry = m_waiting.front();
    m_waiting.pop_front();
    ++m_done;
    std::error_code unknown;
    if (!fs::is_directory(entry.path, unknown)) {
        return entry.wasAskedFor || importing::resemblesReplay(entry.path);
    }
    // A link could lead round in a circle.
    if (entry.wasAskedFor || !fs::is_symlink(entry.path, unknown)) {
        for (const engine::Path& inside : entriesOf(entry.path)) {
            m_waiting.push_front({inside, false});
        }
    }
    return false;
}

double ImportQueue::progress() const {
    return isEmpty() ? 1
                     : static_cast<double>(m_done) / static_cast<double>(m_done + m_waiting.size());
}

std::vector<engine::Path> entriesOf(const engine::Path& folder) {
    std::vector<std::pair<fs::file_time_type, engine::Path>> dated;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (std::error_code gone; !entry.path().filename().string().starts_with('.')) {
            dated.emplace_back(entry.last_write_time(gone), entry.path());
        }
    }
    if (error) {
        throw FileError(folder, fmt::format("cannot be read ({})", error.message()));
    }
    std::ranges::sort(dated, std::greater());
    std::vector<engine::Path> paths;
    paths.reserve(dated.size());
    for (auto& [date, path] : dated) {
        paths.push_back(std::move(path));
    }
    return paths;
}

} // namespace session
