#include "profile/root_element.hpp"

#include "engine/sys/text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

namespace profile {

namespace {

void checkVersion(const engine::xml::Element& root, int latest, const engine::Path& path) {
    for (const auto* attribute : engine::xml::attributesOf(root)) {
        if (engine::lowerCased(attribute->Name()) != "version") {
            continue;
        }
        const std::string_view text = engine::trimmed(attribute->Value());
        std::string_view number = text;
        if (number.ends_with(".0")) {
            number.remove_suffix(2);
        }
        const auto version = typedInteger(number);
        if (!version || *version > latest) {
            throw engine::FileError(
                path, root.GetLineNum(),
                fmt::format("has version {}, but this Ninewell reads version {}; {}",
                            inQuotes(text), latest,
                            version ? "use a newer Ninewell" : "correct the version"));
        }
    }
}

} // namespace

void requireRoot(tinyxml2::XMLDocument& document, const char* name, int version,
                 const engine::Path& path) {
    if (document.RootElement() == nullptr) {
        document.InsertEndChild(document.NewElement(name));
        document.RootElement()->SetAttribute("version", version);
    }
    const engine::xml::Element& root = *document.RootElement();
    if (!engine::xml::hasName(root, name)) {
        throw engine::FileError(
            path, root.GetLineNum(),
            fmt::format("begins with the element {}; expected <{}>", inQuotes(root.Name()), name));
    }
    checkVersion(root, version, path);
}

} // namespace profile
