#pragma once

#include "engine/sys/xml.hpp"
#include "replay/header.hpp"
#include "rules/spec/game_spec.hpp"

#include <string>

namespace profile {

inline constexpr int gameFileVersion = 1;
inline constexpr std::size_t maxGameMebibytes = 1;
/// The length is in characters, and a replay has room for so many in any script.
inline constexpr std::size_t maxTitleLength = replay::titleSize / 4;

/// The text of a custom game's file: its name, the rule set that it builds on, and an element for
/// each rule that differs.
///
/// It is read as leniently as config.xml, and keeps its comments as well. But what config.xml
/// passes over with a warning is refused here, since two friends must not play different games from
/// one file.
class GameDocument {
public:
    /// An empty text is a new file. Throws FileError, naming `path`.
    GameDocument(std::string_view text, engine::Path path);

    /// A game without a name takes that of its file. Throws FileError with the line and the cause.
    /// The rules may be in conflict.
    [[nodiscard]] rules::GameSpec read() const;
    void write(const rules::GameSpec& spec);
    [[nodiscard]] std::string text() const { return engine::xml::print(*m_document); }

private:
    [[nodiscard]] engine::xml::Element& root() const { return *m_document->RootElement(); }
    void set(std::string_view key, const std::string& value, bool isNeeded);

    engine::Path m_path;
    engine::xml::Document m_document;
};

/// Returns a typed name as a game keeps it: trimmed and printable.
std::string titleFrom(std::string_view typed);

} // namespace profile
