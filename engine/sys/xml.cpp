#include "engine/sys/xml.hpp"

#include "engine/sys/text.hpp"

namespace engine::xml {

bool hasName(const Element& element, std::string_view name) {
    return lowerCased(element.Name()) == name;
}

std::vector<Element*> childrenOf(Element& parent) {
    std::vector<Element*> children;
    for (Element* child = parent.FirstChildElement(); child != nullptr;
         child = child->NextSiblingElement()) {
        children.push_back(child);
    }
    return children;
}

std::vector<Element*> childrenOf(Element& parent, std::string_view name) {
    std::vector<Element*> children = childrenOf(parent);
    std::erase_if(children, [name](const Element* child) { return !hasName(*child, name); });
    return children;
}

std::vector<const tinyxml2::XMLAttribute*> attributesOf(const Element& element) {
    std::vector<const tinyxml2::XMLAttribute*> attributes;
    for (const auto* attribute = element.FirstAttribute(); attribute != nullptr;
         attribute = attribute->Next()) {
        attributes.push_back(attribute);
    }
    return attributes;
}

std::string textOf(const Element& element) {
    std::string text;
    for (const auto* node = element.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (node->ToText() != nullptr) {
            text += node->Value();
        }
    }
    return std::string(trimmed(text));
}

void setText(Element& element, const std::string& text) {
    for (auto* node = element.FirstChild(); node != nullptr;) {
        auto* const next = node->NextSibling();
        if (node->ToText() != nullptr) {
            element.DeleteChild(node);
        }
        node = next;
    }
    element.SetText(text.c_str());
}

} // namespace engine::xml
