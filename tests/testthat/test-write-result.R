ids <- c("=1+1", "+a", "-b", "@c", " =d", "SEPT2", "007", "NA", "\u00e9,\"x\"\ty", "<b>x</b>")
table <- tibble::tibble(id = ids, value = c(-1.5, NA, 1 / 3, 1e5, 1:6), members = as.list(ids))
written <- function(x, extension, frame = parent.frame()) {
  write_result(x, withr::local_tempfile(fileext = extension, .local_envir = frame))
}
read_text <- function(file, ...) {
  utils::read.csv(file, ..., colClasses = "character", na.strings = NULL, encoding = "UTF-8")
}

test_that("TSV keeps every ID as it is, compressed or not", {
  for (extension in c(".tsv", ".txt.gz")) {
    back <- read_text(written(table, extension), sep = "\t")
    expect_identical(back$id, ids)
    expect_identical(back$members, ids)
    expect_equal(as.double(back$value), table$value, tolerance = 1e-14)
  }
  expect_identical(readBin(written(table, ".tsv.gz"), "raw", 2), as.raw(c(0x1f, 0x8b)))
})

test_that("CSV keeps text from running as a formula, and leaves numbers alone", {
  back <- read_text(written(table, ".CSV"))
  expect_identical(back[[1]], c(paste0("'", ids[1:5]), ids[-(1:5)]))
  expect_identical(back$members, back[[1]])
  expect_identical(back$value[1], "-1.5")
})

test_that("a workbook holds IDs as text", {
  need_package("openxlsx")
  need_package("readxl")
  back <- readxl::read_xlsx(written(table, ".xlsx"), trim_ws = FALSE)
  expect_identical(back$id, ids)
  expect_equal(back$value, table$value)
  expect_refusal(written(data.frame(id = strrep("x", 40000)), ".xlsx"), "32,767 characters")
  expect_refusal(written(data.frame(n = seq_len(2^20)), ".xlsx"), "1,048,575 rows")
})

test_that("a list of IDs can be split again", {
  lists <- list(c("a", "b"), character(), c("sp|P1", "c"), "x|y", "d\\")
  expect_identical(join_ids(lists), c("a|b", "", "sp\\|P1|c", "x\\|y", "d\\\\"))
})

test_that("an empty result has its header, and what is no table is refused", {
  expect_output(write_result(table[0, ], ""), "^id\tvalue\tmembers$")
  expect_refusal(write_result(list(), ""), "`x` must be a table")
})

test_that("infinite numbers are text in a workbook, and line breaks in cells are no short write", {
  need_package("openxlsx")
  need_package("readxl")
  x <- data.frame(id = c("a\nb", "c\r\nd", "e", "f", "g", "h"), y = c(Inf, Inf, 1.5, -Inf, NA, NaN))
  book <- write_result(x, tempfile(fileext = ".xlsx"))
  expect_identical(
    readxl::read_excel(book, col_types = "list")$y, list("Inf", "Inf", 1.5, "-Inf", NA, NA)
  )
  expect_identical(nrow(utils::read.delim(write_result(x, tempfile()))), 6L)
})

test_that("a list of accented IDs is written as UTF-8, also in the C locale", {
  skip_on_os("windows")
  withr::local_locale(c(LC_CTYPE = "C"))
  bytes <- as.raw(c(0xc3, 0xa9))
  ids <- c(rawToChar(bytes), iconv(rawToChar(bytes), "UTF-8", "latin1"))
  file <- write_result(tibble::tibble(ids = list(ids)), withr::local_tempfile(fileext = ".tsv"))
  expected <- c(charToRaw("ids\n"), bytes, charToRaw("|"), bytes, charToRaw("\n"))
  expect_identical(readBin(file, "raw", 100), expected)
})
