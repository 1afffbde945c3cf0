test_that("a faulty row is an error with its line, however far down", {
  good <- sprintf("A%d,B%d,1", 1:5000, 1:5000)
  for (at in c(2L, 80L, 3333L, 5000L)) {
    refuse <- function(row, cause) {
      file <- text_file("# note", "", "from,to,weight", "", replace(good, at, row))
      expect_refusal(read_network(file), paste0("line ", at + 4L, ":.*", cause))
    }
    refuse("A,B,0,5", "more cells")
    refuse("A,B", "weight")
    refuse("A,B\001,1", "not an ID")
    unclosed <- text_file("from,to,weight", replace(good, at, "A,\"B,1"))
    expect_refusal(read_network(unclosed), paste0("quot|line ", at + 1L))
  }
})

test_that("line numbers count the line breaks in quoted cells", {
  file <- text_file("from,to,weight,note", "A,B,1,\"two\nlines\"", "B,C,x,", "C,D,1,")
  expect_refusal(read_network(file), "line 4")
})

test_that("empty rows and columns, comments and row numbers make no difference", {
  expected <- c("A B 1", "B C 2")
  expect_identical(read_edges(text_file("A,B,1,,", ",,,,", "# later", "B,C,2,,", ",,,,")), expected)
  expect_identical(read_edges(text_file(",A,B,1", ",B,C,2")), expected)
  expect_identical(read_edges(text_file("\"\",x,y,weight", "17,A,B,1", "4,B,C,2")), expected)
})

test_that("row numbers are no IDs, even without a header or under a name", {
  edges <- data.frame(x = c("A", "B", "C"), y = c("B", "C", "D"), weight = 1:3 / 10)
  file <- tempfile()
  utils::write.table(edges, file, col.names = FALSE)
  expect_identical(read_edges(file), do.call(paste, edges))
  utils::write.csv(cbind(No = 1:3, edges), file, row.names = FALSE)
  expect_identical(read_edges(file), do.call(paste, edges))
  utils::write.table(edges$x, file, col.names = FALSE)
  expect_identical(read_sets(file)$entity, edges$x)
  expect_first_choice(read_network, text_file("1 2 a", "2 3 b"), c("1 2", "2 3"))
})

test_that("a table gives one network however it was saved", {
  withr::local_seed(6)
  pools <- list(
    c("TP53", "T", "NaN", "5'UTR", "007", "C9orf72", "SET", "IDS", "H3.X", "1-Mar", "to"),
    c(
      "Cr\u00e8me br\u00fbl\u00e9e", "anemia, aplastic", "x y; z", "say \"hi\"", "Breast cancer",
      "#1", "N"
    ),
    as.character(c(1:9, 100000L))
  )
  for (i in seq_len(as.integer(Sys.getenv("NETHOODS_FUZZ_ROUNDS", "120")))) {
    kind <- sample(3L, 1L)
    n <- sample(c(4:8, 150L), 1L)
    edges <- data.frame(from = sample(pools[[kind]], n, TRUE), to = sample(pools[[kind]], n, TRUE))
    edges$from[1L] <- pools[[kind]][1L]
    if (i %% 3L > 0L) edges$weight <- sample(99L, n, TRUE) / 100
    sep <- sample(c("\t", ",", ";", " "), 1L)
    header <- sample(c(TRUE, FALSE), 1L)
    row_names <- header & i %% 2L == 0L
    text <- edges
    if (all(sep != ",", i %% 3L == 1L)) text$weight <- chartr(".", ",", text$weight)
    if (kind == 2L) text[1:2] <- lapply(text[1:2], \(x) paste0("\"", gsub("\"", "\"\"", x), "\""))
    names <- sample(list(identity, toupper), 1L)[[1L]](names(edges))
    lines <- c(
      sample(list(NULL, c("Table S1", ""), "# made by a script, once"), 1L)[[1L]],
      if (header) paste(c(if (all(row_names, i %% 4L == 0L)) "\"\"", names), collapse = sep),
      do.call(paste, c(if (row_names) list(seq_len(n)), unname(as.list(text)), sep = sep))
    )
    # Without a header, a title of two words is as good a row as any.
    if (sep == " " && !header) lines <- lines[lines != "Table S1"]
    file <- text_file(lines, eol = sample(c("\n", "\r\n", "\r"), 1L))
    expected <- edge_text(network_igraph(gate_network(edges, counts_hops = FALSE)))
    expect_identical(read_edges(file), expected, info = paste(utils::head(lines), collapse = "\n"))
  }
})

test_that("the separator is the one that all rows agree on", {
  expect_identical(read_edges(text_file("A,B,x;y", "B,C,z"), from = 1, to = 2), c("A B", "B C"))
  expect_identical(read_edges(text_file("A;B;0,5", "B;C;1,5")), c("A B 0.5", "B C 1.5"))
  expect_identical(read_edges(text_file("  A   B  2 ", "B C 3")), c("A B 2", "B C 3"))
  quotes <- text_file("from to", "1 \"a \"\"b\"\"\" C", "2 \"d \"\"e\"\"\" F")
  expect_identical(read_edges(quotes), c("C a \"b\"", "F d \"e\""))
  expect_identical(read_edges(text_file("sep=;", "A;B", "B;C")), c("A B", "B C"))
  expect_identical(read_edges(text_file("A|B", "B|C"), sep = "|"), c("A B", "B C"))
  expect_identical(
    read_sets(text_file("Asthma", "Breast cancer", "Diabetes, type 2", "Gout", "Acne"))$entity[2:3],
    c("Breast cancer", "Diabetes, type 2")
  )
  expect_refusal(read_network(text_file("A B"), sep = "ab"), "`sep`")
})

test_that("a forked child reads a large table after its parent has", {
  skip_on_os("windows")
  before <- data.table::setDTthreads(2)
  withr::defer(data.table::setDTthreads(before))
  rows <- paste0("a", 1:3e5 %% 997, "\tb", 1:3e5 %% 991)
  file <- withr::local_tempfile(lines = c("from\tto", rows))
  count <- function() igraph::ecount(hush(read_network(file)))
  expected <- count()
  child <- parallel::mcparallel(count())
  found <- parallel::mccollect(child, wait = FALSE, timeout = 60)
  if (is.null(found)) tools::pskill(child$pid, tools::SIGKILL)
  expect_identical(found[[1]], expected)
})
