#include "import/json.hpp"

#include "import/recording.hpp"

#include <fmt/format.h>

namespace importing {

Json Json::operator[](std::string_view name) const {
    simdjson::dom::element member;
    if (!exists() || (*m_element)[name].get(member) != simdjson::SUCCESS || member.is_null()) {
        return {std::nullopt, name};
    }
    return {member, name};
}

bool Json::isOn() const {
    if (!exists()) {
        return false;
    }
    if (m_element->is_number()) {
        return m_element->get_double().value() != 0;
    }
    return isSwitch() ? m_element->get_bool().value() : !textOr("").empty();
}

double Json::number(double least, double most) const {
    double value = 0;
    if (!exists() || m_element->get(value) != simdjson::SUCCESS || value < least || value > most) {
        throw Error(fmt::format("has no number from {} to {} in \"{}\"", least, most, m_name));
    }
    return value;
}

std::string_view Json::textOr(std::string_view absent) const {
    return exists() && m_element->is_string() ? m_element->get_string().value() : absent;
}

std::vector<Json> Json::items(std::size_t most) const {
    if (!isList()) {
        throw Error(fmt::format("has no list in \"{}\"", m_name));
    }
    const simdjson::dom::array list = m_element->get_array();
    if (list.size() > most) {
        throw Error(fmt::format("has over {} items in \"{}\"", most, m_name));
    }
    std::vector<Json> items;
    items.reserve(list.size());
    for (const simdjson::dom::element item : list) {
        items.emplace_back(item, m_name);
    }
    return items;
}

JsonDocument::JsonDocument(std::string_view text) {
    simdjson::error_code error = m_parser.allocate(text.size(), deepestNesting);
    if (error == simdjson::SUCCESS) {
        error = m_parser.parse(text.data(), text.size()).error();
    }
    if (error == simdjson::DEPTH_ERROR) {
        throw Error(fmt::format("is nested {} deep or more", deepestNesting));
    }
    if (error == simdjson::MEMALLOC) {
        throw Error("needs more memory than there is");
    }
    if (error != simdjson::SUCCESS) {
        throw Error("is not valid JSON; it may have been edited or cut short");
    }
}

} // namespace importing
