#include "engine/terminal/terminal.hpp"

#include "engine/sys/text.hpp"

#include <unistd.h>

namespace engine {
namespace {

Key keyThatTypes(char32_t character) {
    switch (character) {
    case ' ': return Key::Space;
    case '\t': return Key::Tab;
    case '\n':
    case '\r': return Key::Enter;
    case '\b':
    case '\x7F': return Key::Backspace;
    case '\x1B': return Key::Escape;
    default: break;
    }
    const char32_t small = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    return keyOfCharacter(small);
}

} // namespace

Keystroke Keystroke::typing(char32_t character) {
    return {keyThatTypes(character), isPrintable(character) ? character : 0};
}

bool Terminal::isBehind(int stream) {
    return ::isatty(stream) != 0;
}

} // namespace engine
