# Data files are passed too, so that a change to one checks the reports that use it. reportlint has its own
# workers, and one call sees each report once, so the hooks are serial.
- id: reportlint
  name: reportlint
  description: Check reports against their validated data.
  entry: scripts/hook check --hook
  language: script
  files: &reports_and_data '(?i)\.(md|markdown|html?|docx|json|ya?ml|csv|tsv|xls[xm])$|(^|/)reportlint\.toml$'
  require_serial: true

- id: reportlint-fix
  name: reportlint fix
  description: Apply reportlint's safe fixes, and add no inline flags.
  entry: scripts/hook fix --no-flags --hook
  language: script
  files: *reports_and_data
  require_serial: true
