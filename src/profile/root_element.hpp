#pragma once

#include "engine/sys/xml.hpp"

namespace profile {

/// Gives a document without any element its root. Throws FileError, naming `path`, if the root has
/// another name or a later version than these.
void requireRoot(tinyxml2::XMLDocument& document, const char* name, int version,
                 const engine::Path& path);

} // namespace profile
