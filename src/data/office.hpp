// What Word's files and Excel's have in common: an archive of XML parts, and the ways it can be unusable.
#pragma once

#include <string>
#include <string_view>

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

// Throws Error, naming `name`, unless they open as a ZIP archive.
void require_archive(std::string_view name, std::string_view bytes, const OfficeFormat& format);

[[noreturn]] void refuse_encrypted(std::string_view name, const OfficeFormat& format);
[[noreturn]] void refuse_damaged(std::string_view name, std::string_view detail,
                                 const OfficeFormat& format = word_format);

std::string folder_of_part(const std::string& part);
std::string relationships_of_part(const std::string& part);  // the name of the part that lists them

// The part that a relationship of a part in `folder` points to.
std::string resolve_part(std::string folder, std::string_view target);

}  // namespace rl
