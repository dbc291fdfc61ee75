#pragma once

#include "engine/core/event.hpp"
#include "engine/gl/text.hpp"
#include "engine/sys/language.hpp"

/// These are the names of the engine that nearly every screen uses.
namespace screens {

using engine::Align;
using engine::Canvas;
using engine::Event;
using engine::Key;
using engine::Millis;
using engine::Rect;
using engine::tr;
using engine::Vec2;

} // namespace screens
