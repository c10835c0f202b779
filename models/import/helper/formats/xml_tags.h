// A walk through XML that copies and decodes nothing, for files that are mostly lists of numbers.
#pragma once

#include "text.h"

#include <algorithm>

namespace burnish {

// Calls visit(text, tag) for each tag or comment, and the text before it.
template <class Visit>
void forEachTag(std::string_view xml, Visit visit) {
    while (!xml.empty()) {
        const std::string_view text = xml.substr(0, xml.find('<'));
        xml.remove_prefix(text.size());
        const std::string_view ending = xml.starts_with("<!--") ? "-->" : ">";
        const std::string_view tag = xml.substr(0, std::min(xml.find(ending), xml.size()) + ending.size());
        xml.remove_prefix(tag.size());
        visit(trimmed(text), tag);
    }
}

// Such as "node" or "/node".
inline std::string_view tagName(std::string_view tag) {
    return tag.empty() ? tag : tag.substr(1, tag.find_first_of(" \t\r\n/>", 2) - 1);
}

// The value of an attribute in a tag, or nothing.
inline std::string_view attributeIn(std::string_view tag, std::string_view name) {
    for (std::size_t at = tag.find(name, 1); at != std::string_view::npos; at = tag.find(name, at + 1)) {
        const std::string_view rest = tag.substr(at + name.size());
        if (isBlank(tag[at - 1]) && rest.size() > 2 && rest[0] == '=') return rest.substr(2, rest.find(rest[1], 2) - 2);
    }
    return {};
}

}  // namespace burnish
