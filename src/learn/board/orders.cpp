#include "learn/board/orders.hpp"

#include "engine/sys/language.hpp"

#include <algorithm>

namespace learn {

namespace {

using engine::Key;
using profile::Command;

struct OrderKey {
    Key key;
    BoardOrder order;
};

constexpr auto keysOfBoard = std::to_array<OrderKey>({
    {Key::PageUp, BoardOrder::StepBack},
    {Key::PageDown, BoardOrder::StepOn},
    {Key::Home, BoardOrder::ToStart},
    {Key::End, BoardOrder::ToEnd},
    {Key::B, BoardOrder::NextBranch},
    {Key::Digit1, BoardOrder::FirstLine},
    {Key::Digit2, BoardOrder::SecondLine},
    {Key::Digit3, BoardOrder::ThirdLine},
    {Key::Delete, BoardOrder::DeleteBranch},
    {Key::E, BoardOrder::Edit},
    {Key::N, BoardOrder::Comment},
    {Key::F, BoardOrder::CopyFumen},
    {Key::V, BoardOrder::PasteFumen},
    {Key::Enter, BoardOrder::PlayOn},
    {Key::KeypadEnter, BoardOrder::PlayOn},
    {Key::Tab, BoardOrder::More},
    {Key::Escape, BoardOrder::Back},
});

constexpr auto keysOfEditing = std::to_array<OrderKey>({
    {Key::Space, BoardOrder::Paint},      {Key::C, BoardOrder::NextBrush},
    {Key::P, BoardOrder::PutInPlay},      {Key::Q, BoardOrder::TypeQueue},
    {Key::H, BoardOrder::NextHold},       {Key::B, BoardOrder::Chain},
    {Key::K, BoardOrder::Combo},          {Key::G, BoardOrder::Waiting},
    {Key::M, BoardOrder::Mirror},         {Key::Delete, BoardOrder::Clear},
    {Key::F, BoardOrder::CopyFumen},      {Key::V, BoardOrder::PasteFumen},
    {Key::Enter, BoardOrder::EndEditing}, {Key::KeypadEnter, BoardOrder::EndEditing},
    {Key::E, BoardOrder::EndEditing},     {Key::Escape, BoardOrder::EndEditing},
    {Key::Tab, BoardOrder::More},         {Key::PadA, BoardOrder::Paint},
    {Key::PadY, BoardOrder::NextBrush},   {Key::PadX, BoardOrder::PutInPlay},
    {Key::PadB, BoardOrder::EndEditing},  {Key::PadStart, BoardOrder::More},
});

std::optional<BoardOrder> orderOfCommand(Command command, profile::Device device) {
    const bool isOnPad = device == profile::Device::Pad;
    switch (command) {
    case Command::Undo: return BoardOrder::Undo;
    case Command::Redo: return BoardOrder::Redo;
    case Command::Hint: return BoardOrder::ToggleEngine;
    case Command::PerfectClear: return BoardOrder::PerfectClears;
    case Command::Restart: return isOnPad ? BoardOrder::NextBranch : BoardOrder::ToStart;
    case Command::Pause: return isOnPad ? BoardOrder::More : BoardOrder::Back;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<BoardOrder> orderOf(Key key, Key meaning, bool isEditing,
                                  const profile::Settings& settings) {
    const std::optional<Command> bound = settings.commandOf(key);
    const std::optional<BoardOrder> ofBinding =
        bound ? orderOfCommand(*bound, profile::deviceOf(key)) : std::nullopt;
    // A binding wins over a fixed key. While editing no piece moves, and only undo and redo are
    // bound.
    if (isEditing ? ofBinding == BoardOrder::Undo || ofBinding == BoardOrder::Redo
                  : bound.has_value()) {
        return ofBinding;
    }
    const std::span<const OrderKey> keys =
        isEditing ? std::span<const OrderKey>(keysOfEditing) : keysOfBoard;
    const auto found = std::ranges::find(keys, meaning, &OrderKey::key);
    return found == keys.end() ? std::nullopt : std::optional(found->order);
}

std::optional<Key> keyOf(BoardOrder order, profile::Device device, bool isEditing,
                         const profile::Settings& settings) {
    std::vector<Key> keys;
    for (const OrderKey& fixed :
         isEditing ? std::span<const OrderKey>(keysOfEditing) : keysOfBoard) {
        keys.push_back(fixed.key);
    }
    for (int command = 0; command < profile::bindableCommands; ++command) {
        std::ranges::copy(settings.keys(device, static_cast<Command>(command)),
                          std::back_inserter(keys));
    }
    const auto found = std::ranges::find_if(keys, [&](Key key) {
        return profile::isOn(device, key) && orderOf(key, key, isEditing, settings) == order;
    });
    return found == keys.end() ? std::nullopt : std::optional(*found);
}

std::string labelOf(BoardOrder order) {
    using engine::tr;
    switch (order) {
    case BoardOrder::StepBack:
    case BoardOrder::StepOn:
    case BoardOrder::ToStart:
    case BoardOrder::ToEnd: return tr("Step");
    case BoardOrder::NextBranch: return tr("Branch");
    case BoardOrder::FirstLine:
    case BoardOrder::SecondLine:
    case BoardOrder::ThirdLine: return tr("Play the line");
    case BoardOrder::PerfectClears: return tr("Perfect clears");
    case BoardOrder::ToggleEngine: return tr("Engine");
    case BoardOrder::DeleteBranch: return tr("Delete this branch");
    case BoardOrder::Undo:
    case BoardOrder::Redo: return tr("Undo");
    case BoardOrder::Edit: return tr("Edit the board");
    case BoardOrder::Paint: return tr("Paint");
    case BoardOrder::NextBrush: return tr("Colour");
    case BoardOrder::PutInPlay: return tr("Put in play");
    case BoardOrder::NextHold: return tr("Hold");
    case BoardOrder::Chain: return tr("Back-to-back");
    case BoardOrder::Combo: return tr("Combo");
    case BoardOrder::Waiting: return tr("Waiting garbage");
    case BoardOrder::Mirror: return tr("Mirror");
    case BoardOrder::Clear: return tr("Clear");
    case BoardOrder::EndEditing: return tr("Done");
    case BoardOrder::TypeQueue: return tr("Queue");
    case BoardOrder::Comment: return tr("Comment");
    case BoardOrder::CopyFumen: return tr("Copy fumen");
    case BoardOrder::PasteFumen: return tr("Paste fumen");
    case BoardOrder::PlayOn: return tr("Play on from here");
    case BoardOrder::Practise: return tr("Practise this line");
    case BoardOrder::SaveOpener: return tr("Save as an opener");
    case BoardOrder::SaveLesson: return tr("Save a lesson");
    case BoardOrder::DeleteStudy: return tr("Delete this study");
    case BoardOrder::More: return tr("More");
    default: return tr("Back");
    }
}

std::vector<session::KeyHint> hintsFor(std::span<const BoardOrder> orders, profile::Device device,
                                       bool isEditing, const profile::Settings& settings) {
    std::vector<session::KeyHint> hints;
    for (const BoardOrder order : orders) {
        if (const std::optional<Key> key = keyOf(order, device, isEditing, settings)) {
            if (hints.empty() || hints.back().meaning != labelOf(order)) {
                hints.push_back({{}, labelOf(order)});
            }
            hints.back().keys.push_back(*key);
        }
    }
    return hints;
}

std::vector<BoardOrder> menuOrders(profile::Device device, bool isEditing) {
    using enum BoardOrder;
    if (isEditing) {
        return {TypeQueue, NextHold, Chain, Combo, Waiting, Mirror, Clear};
    }
    if (device == profile::Device::Pad) {
        return {PlayOn,     FirstLine, Edit,       Comment,      Practise,    SaveOpener,
                SaveLesson, CopyFumen, PasteFumen, DeleteBranch, DeleteStudy, Back};
    }
    return {Practise,  SaveOpener, SaveLesson,   Comment,
            CopyFumen, PasteFumen, DeleteBranch, DeleteStudy};
}

} // namespace learn
