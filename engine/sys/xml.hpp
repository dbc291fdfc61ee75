#pragma once

#include "engine/sys/files.hpp"

#include <tinyxml2.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// TinyXML-2, made safe for files that people edit and that the program writes back.
namespace engine::xml {

using Document = std::unique_ptr<tinyxml2::XMLDocument>;
using Element = tinyxml2::XMLElement;

/// Accepts a byte-order mark, any line ends, a bare "&" and a file with no element at all.
/// Throws FileError, with `path` and the line, for anything that would not survive print().
Document parse(std::string_view text, const Path& path);

/// Returns UTF-8 text with every comment, each on the line that it shared with an element.
std::string print(const tinyxml2::XMLDocument& document);

// Names are matched in any letter case; `name` is given in lower case.

bool hasName(const Element& element, std::string_view name);
std::vector<Element*> childrenOf(Element& parent);
std::vector<Element*> childrenOf(Element& parent, std::string_view name);
std::vector<const tinyxml2::XMLAttribute*> attributesOf(const Element& element);

/// The text directly inside the element, around any comments, trimmed.
std::string textOf(const Element& element);
/// Replaces that text and keeps the comments.
void setText(Element& element, const std::string& text);

} // namespace engine::xml
