#pragma once

#include "engine/sys/xml.hpp"
#include "profile/contents.hpp"

#include <string>
#include <string_view>

namespace profile {

inline constexpr int configVersion = 1;
inline constexpr std::size_t maxConfigMebibytes = 4;

/// The commented file that a first launch writes.
std::string_view configTemplate();

/// The text of a config.xml, to be read and edited without losing what else is in it.
///
/// People edit this file by hand, so it is never written afresh from the settings. Changes are
/// merged into the parsed document instead: a setting replaces the text of every element that names
/// it, or gets a new element, and a score is appended. Comments and unknown elements stay as they
/// were. Reading is as lenient, and turns whatever it cannot use into a warning.
class ConfigDocument {
public:
    /// Throws FileError, naming `path`, for a text that must not be overwritten.
    ConfigDocument(std::string_view text, const engine::Path& path);

    [[nodiscard]] Contents read(Warnings& warnings) const;
    /// Before the player's name was a setting, it was the name on the last score. A file that has
    /// scores but no such setting still reads so, until `apply` writes that name down.
    [[nodiscard]] bool owesName() const;
    void apply(const Changes& changes);
    void addScores(const std::vector<Score>& scores);
    [[nodiscard]] std::string text() const { return engine::xml::print(*m_document); }

private:
    void set(Setting setting, const Value& value);
    void rename(const std::string& replay, const std::string& name);
    [[nodiscard]] engine::xml::Element& root() const { return *m_document->RootElement(); }

    engine::xml::Document m_document;
};

} // namespace profile
