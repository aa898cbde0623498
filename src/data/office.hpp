// What Word's files and Excel's have in common: an archive of XML parts, and the ways it can be unusable.
#pragma once

#include <string>
#include <string_view>

namespace pugi {
class xml_document;
}

namespace rl {

// How messages speak of a file.
struct OfficeFormat {
  std::string_view program;
  std::string_view noun;
  std::string_view extension;
  std::string_view old_extension;
};

constexpr OfficeFormat word_format{"Word", "document", ".docx", ".doc"};
constexpr OfficeFormat excel_format{"Excel", "workbook", ".xlsx", ".xls"};

// Whether the bytes open as a ZIP archive or as one of Office's compound files.
bool is_office_file(std::string_view bytes);

// Each throws Error, naming `name`, unless all is well.
void require_archive(std::string_view name, std::string_view bytes, const OfficeFormat& format);
void limit_tags(std::string_view xml, std::string_view part, std::string_view name);
void limit_nesting(pugi::xml_document& tree, std::string_view name);

[[noreturn]] void refuse_encrypted(std::string_view name, const OfficeFormat& format);
[[noreturn]] void refuse_damaged(std::string_view name, std::string_view detail,
                                 const OfficeFormat& format = word_format);

std::string folder_of_part(const std::string& part);

// The part that a relationship of a part in `folder` points to.
std::string resolve_part(std::string folder, std::string_view target);

}  // namespace rl
