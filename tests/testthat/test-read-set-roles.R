test_that("what can be read in two ways is refused until the columns are named", {
  counts <- text_file("A,5", "B,7", "C,2")
  expect_refusal(read_sets(counts), "scores or numeric IDs")
  expect_identical(read_sets(counts, score = 2)$score, c(5, 7, 2))
  expect_identical(read_sets(counts, set = 1)$entity, c("5", "7", "2"))
  tests <- text_file("gene,log2FoldChange,padj", "A,2.5,0.01", "B,1.5,0.2")
  expect_refusal(read_sets(tests), "test statistics")
  expect_identical(hush(read_sets(tests, score = "log2FoldChange"))$score, c(2.5, 1.5))
  expect_refusal(read_sets(text_file("gene,P-value", "A,0.01")), "test statistics")
  expect_refusal(read_sets(text_file("set,gene", "s,A;B", "t,C;D")), "`split`")
  expect_refusal(read_sets(text_file("gene,score", "A,1", "B,2", "Total,3")), "line 4.*total")
})

test_that("no column of a table without a header is dropped on a guess", {
  rows <- text_file("s,A,B,C", "t,D,E", "u,F,G")
  expect_refusal(read_sets(rows), "more c")
  expect_length(read_members(rows, set = 1, entity = 2:4), 7L)
  expect_refusal(read_sets(text_file("s,A,B,C", "t,D,E,F")), "more columns")
  names <- text_file("Breast cancer", "Lung cancer", "Breast neoplasm")
  expect_refusal(read_sets(names), "part of names")
  expect_identical(read_sets(names, sep = "\t")$entity[1L], "Breast cancer")
})

test_that("numbers are not taken for scores in silence, nor at all if they are places or codes", {
  genes <- text_file("Gene,Chromosome", "TP53,17", "BRCA1,17", "EGFR,7")
  expect_refusal(read_sets(genes), "Chromosome.*places or codes")
  expect_identical(hush(read_sets(genes, score = NA))$score, c(1, 1, 1))
  expect_identical(read_sets(genes, score = "Chromosome")$score, c(17, 17, 7))
  expect_identical(read_sets(genes, set = "Chromosome")$set, c("17", "17", "7"))
  others <- list(
    c("gene,chr", "A,1", "B,2", "C,X"), c("set,gene,PMID", "s,A,123", "s,B,456"),
    c("gene,Gene start (bp),Gene end (bp)", "A,10,20", "B,30,40"), c("gene,tax_id", "A,9606")
  )
  for (lines in others) expect_refusal(read_sets(text_file(lines)), "places or codes")
  expect_message(read_sets(text_file("gene,exons", "A,11", "B,23")), "scores in column \"exons\"")
  expect_silent(read_sets(text_file("gene,score", "A,11", "B,23")))
  expect_silent(read_sets(text_file("gene,thyroid,pos,BP", "A,11,2,1", "B,23,4,5")))
})
