#include "data/archive.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <vector>

#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr uLong encrypted_flag = 1;
constexpr uLong utf8_name_flag = 0x800;
constexpr uLong earliest_date = 0x00210000;  // 1980-01-01, so that equal input gives equal bytes

struct MemoryFile {
  std::string_view input;
  std::string output;
  std::size_t position = 0;

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](voidpf file, const void*, int) { return file; };
    table.zclose_file = table.zerror_file = [](voidpf, voidpf) { return 0; };
    table.ztell64_file = [](voidpf file, voidpf) -> ZPOS64_T { return of(file).position; };
    table.zread_file = [](voidpf file, voidpf, void* buffer, uLong size) -> uLong {
      const std::size_t count = of(file).input.copy(static_cast<char*>(buffer), size, of(file).position);
      of(file).position += count;
      return count;
    };
    table.zwrite_file = [](voidpf file, voidpf, const void* buffer, uLong size) {
      of(file).output.replace(of(file).position, size, static_cast<const char*>(buffer), size);
      of(file).position += size;
      return size;
    };
    table.zseek64_file = [](voidpf file, voidpf, ZPOS64_T offset, int origin) -> long {
      const std::size_t size = std::max(of(file).input.size(), of(file).output.size());
      if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += of(file).position;
      if (origin == ZLIB_FILEFUNC_SEEK_END) offset += size;
      if (offset > size) return -1;
      of(file).position = offset;
      return 0;
    };
    return table;
  }

  static MemoryFile& of(voidpf file) { return *static_cast<MemoryFile*>(file); }
};

std::size_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
  std::size_t number = 0;
  for (std::size_t i = size; i-- > 0 && at < bytes.size() && size <= bytes.size() - at;)
    number = number << 8U | static_cast<unsigned char>(bytes[at + i]);
  return number;
}

// Debian's minizip overlooks the sizes and offsets that ZIP64 keeps in an extra field. Within our limits they
// all fit where a plain archive has them, so this copy has them there. Empty if the archive needs none.
std::string without_zip64_fields(std::string_view bytes) {
  constexpr std::size_t unset = 0xFFFFFFFF;
  constexpr std::size_t header_size = 46;
  const std::size_t end = bytes.rfind("PK\x05\x06");
  std::size_t at = end == std::string_view::npos ? 0 : little_endian(bytes, end + 16, 4);
  if (at == unset && end >= 20) at = little_endian(bytes, little_endian(bytes, end - 12, 8) + 48, 8);
  std::string copy;
  while (at < bytes.size() && bytes.size() - at > header_size && bytes.substr(at).starts_with("PK\x01\x02")) {
    std::size_t extra = at + header_size + little_endian(bytes, at + 28, 2);
    const std::size_t extras_end = std::min(bytes.size(), extra + little_endian(bytes, at + 30, 2));
    while (extra < extras_end && little_endian(bytes, extra, 2) != 1)
      extra += 4 + little_endian(bytes, extra + 2, 2);
    std::size_t wide = extra + 4;
    for (const std::size_t field : {at + 24, at + 20, at + 42}) {
      if (wide + 8 > extras_end || little_endian(bytes, field, 4) != unset) continue;
      if (copy.empty()) copy = bytes;
      if (little_endian(bytes, wide, 8) < unset) copy.replace(field, 4, bytes.substr(wide, 4));
      copy[extra + 1] = '\x7F';  // an id that nothing reads
      wide += 8;
    }
    at = extras_end + little_endian(bytes, at + 32, 2);
  }
  return copy;
}

struct Listed {
  std::string name;
  unz_file_info64 info{};
  unz64_file_pos position{};
};

class Writer {
 public:
  Writer() {
    zlib_filefunc64_def functions = file_.functions();
    zip_.reset(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions));
  }

  // With `raw`, `bytes` are already compressed as `info` says.
  void add(const std::string& name, const unz_file_info64& info, std::string_view bytes, bool raw) {
    zip_fileinfo header{};
    header.dosDate = info.dosDate == 0 ? earliest_date : info.dosDate;
    header.internal_fa = info.internal_fa;
    header.external_fa = info.external_fa;
    const int method = raw ? static_cast<int>(info.compression_method) : Z_DEFLATED;
    require(zipOpenNewFileInZip4_64(zip_.get(), name.c_str(), &header, nullptr, 0, nullptr, 0, nullptr,
                                    method, Z_DEFAULT_COMPRESSION, raw ? 1 : 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                    Z_DEFAULT_STRATEGY, nullptr, 0, info.version, info.flag & utf8_name_flag,
                                    0));
    require(zipWriteInFileInZip(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())));
    require(raw ? zipCloseFileInZipRaw64(zip_.get(), info.uncompressed_size, info.crc)
                : zipCloseFileInZip(zip_.get()));
  }

  std::string finish() {
    require(zipClose(zip_.release(), nullptr));
    return std::move(file_.output);
  }

 private:
  static void require(int status) {
    if (status != ZIP_OK) throw std::runtime_error("the archive could not be written");
  }

  MemoryFile file_;
  std::unique_ptr<void, void (*)(void*)> zip_{nullptr, [](void* zip) { zipClose(zip, nullptr); }};
};

}  // namespace

struct Archive::Reader {
  std::string name;
  OfficeFormat format;
  std::string narrowed;
  MemoryFile file;
  std::unique_ptr<void, void (*)(void*)> zip{nullptr, [](void* opened) { unzClose(opened); }};
  std::vector<Listed> entries;
  std::map<std::string, std::size_t> by_lower_name;

  Listed current() {
    Listed entry;
    int status = unzGetCurrentFileInfo64(zip.get(), &entry.info, nullptr, 0, nullptr, 0, nullptr, 0);
    entry.name.resize(entry.info.size_filename);
    status |= unzGetCurrentFileInfo64(zip.get(), nullptr, entry.name.data(), entry.name.size(), nullptr, 0,
                                      nullptr, 0);
    status |= unzGetFilePos64(zip.get(), &entry.position);
    if (status != UNZ_OK) refuse_damaged(name, "its list of contents cannot be read", format);
    return entry;
  }

  // minizip never inflates past an entry's declared size, so the declared sizes bound the work.
  void list() {
    std::size_t inflated_room = limits::inflated_bytes;
    std::size_t stored_room = file.input.size();
    int status = zip ? unzGoToFirstFile(zip.get()) : UNZ_BADZIPFILE;
    for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
      const Listed& entry = entries.emplace_back(current());
      if ((entry.info.flag & encrypted_flag) != 0) refuse_encrypted(name, format);
      if (entry.info.uncompressed_size > inflated_room) {
        throw Error(name, "it inflates to more than " + std::to_string(limits::inflated_bytes >> 20U) + " MB",
                    "split it, or compress its pictures");
      }
      if (entry.info.compressed_size > stored_room ||
          !by_lower_name.emplace(to_lower(entry.name), entries.size() - 1).second) {
        refuse_damaged(name, "its entries overlap or repeat", format);
      }
      inflated_room -= entry.info.uncompressed_size;
      stored_room -= entry.info.compressed_size;
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) refuse_damaged(name, "the archive is broken or cut short", format);
  }

  std::string read(Listed& entry, bool raw) {
    std::string bytes(raw ? entry.info.compressed_size : entry.info.uncompressed_size, '\0');
    const auto size = static_cast<unsigned>(bytes.size());
    const bool whole = unzGoToFilePos64(zip.get(), &entry.position) == UNZ_OK &&
                       unzOpenCurrentFile2(zip.get(), nullptr, nullptr, raw ? 1 : 0) == UNZ_OK &&
                       unzReadCurrentFile(zip.get(), bytes.data(), size) == static_cast<int>(size) &&
                       unzCloseCurrentFile(zip.get()) == UNZ_OK;
    if (!whole) refuse_damaged(name, entry.name + " cannot be unpacked", format);
    return bytes;
  }
};

Archive::Archive(std::string_view bytes, std::string name, const OfficeFormat& format)
    : reader_(std::make_unique<Reader>()) {
  reader_->name = std::move(name);
  reader_->format = format;
  reader_->narrowed = without_zip64_fields(bytes);
  reader_->file.input = reader_->narrowed.empty() ? bytes : reader_->narrowed;
  zlib_filefunc64_def functions = reader_->file.functions();
  reader_->zip.reset(unzOpen2_64("", &functions));
  reader_->list();
}

Archive::~Archive() = default;

std::optional<std::string> Archive::read(std::string_view entry) {
  const auto found = reader_->by_lower_name.find(to_lower(entry));
  if (found == reader_->by_lower_name.end()) return std::nullopt;
  return reader_->read(reader_->entries[found->second], false);
}

std::string Archive::rewritten(std::span<const ArchiveEntry> changes) {
  Writer writer;
  for (Listed& entry : reader_->entries) {
    const auto change = std::ranges::find_if(
        changes, [&](const ArchiveEntry& one) { return equals_ignoring_case(one.name, entry.name); });
    if (change == changes.end()) {
      writer.add(entry.name, entry.info, reader_->read(entry, true), true);
    } else if (!change->content.empty()) {
      writer.add(entry.name, entry.info, change->content, false);
    }
  }
  for (const ArchiveEntry& change : changes) {
    if (change.content.empty() || reader_->by_lower_name.contains(to_lower(change.name))) continue;
    writer.add(change.name, {}, change.content, false);
  }
  return writer.finish();
}

std::string make_archive(std::span<const ArchiveEntry> entries) {
  Writer writer;
  for (const ArchiveEntry& entry : entries) writer.add(entry.name, {}, entry.content, false);
  return writer.finish();
}

}  // namespace rl
