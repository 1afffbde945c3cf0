#' Read gene annotations
#'
#' Reads which genes belong to which terms of an ontology. The format is recognized by content.
#'
#' @section Formats:
#' | Format | Genes | Propagated | Rows left out |
#' |---|---|---|---|
#' | HPO `genes_to_phenotype`, any year | Entrez, symbol | no | Absent phenotypes |
#' | HPO `phenotype_to_genes`, any year | Entrez, symbol | yes | |
#' | HPO `phenotype.hpoa`, with `disease_genes` | Entrez, symbol | no | Absent phenotypes |
#' | HPO `genes_to_disease`: diseases are the terms | Entrez, symbol | unknown | |
#' | GAF 2.0 to 2.2 | symbol, accession | no | Three qualifiers |
#' | NCBI `gene2go` | Entrez | no | Three qualifiers |
#' | A table of terms and genes | as written | unknown | No term; three qualifiers, in a column |
#'
#' The first kind of gene ID listed is the default. A phenotype is absent if its row says `NOT`,
#' `0/n`, `0%` or HP:0040285; such a row does not cancel another that reports the phenotype. The
#' three qualifiers are `NOT`, `contributes_to` and `colocalizes_with`. A message counts the rows
#' that were left out.
#'
#' @section Tables and compression:
#' Files are UTF-8 text: plain, gzip, or alone in a zip archive. A table may also be an Excel
#' workbook, which needs the 'readxl' package. Tabs, commas, semicolons or spaces may separate the
#' cells, and numbers may have decimal commas. A header, a title above it, row names, blank lines,
#' comments that start with `"# "` and the kind of line end make no difference. IDs stay text, so
#' `NA` and `007` are names. A truncated gzip file, or a row that cannot be read, is an error that
#' gives the cause and, where there is one, the line.
#'
#' @param file String: the path of the file.
#' @param id `NULL` for the format's default, or the kind of gene ID to return: `"entrez"`,
#'   `"symbol"`, or `"accession"` for column 2 of a GAF file.
#' @param evidence `NULL` for all, or the evidence codes to keep from a GAF, `gene2go` or
#'   `phenotype.hpoa` file. PhenoNet kept `c("EXP", "IDA", "IMP", "IGI", "IEP", "ISS", "ISA",
#'   "ISM", "ISO")`.
#' @param taxon `NULL`, or the NCBI taxonomy IDs to keep from a GAF or `gene2go` file, such as
#'   `9606` for human. A file of several species needs it.
#' @param disease_genes `NULL`, or a string: the path of HPO's `genes_to_disease` file, for
#'   `phenotype.hpoa`, which has no genes.
#' @param term,gene `NULL`, or the name or number of these columns in a table of your own.
#' @param header Logical: does the table have column names? `NA` judges by content.
#' @param sep `NULL` to judge by content, or the character that separates cells.
#' @param sheet `NULL`, or a sheet's name or number. Needed if several sheets hold data.
#'
#' @return A tibble with a row for each distinct pair of a term and a gene:
#' * `term`, `gene`: their IDs.
#' * `aspect`: for the Gene Ontology only, `"BP"`, `"MF"` or `"CC"`.
#' * `propagated`: whether the genes are listed under all ancestors of their terms too. `NA` if
#'   the format does not say.
#'
#' @family readers
#' @seealso [phenotype_modules()]
#' @examples
#' # Simulated data
#' example <- function(name) system.file("extdata", name, package = "nethoods")
#' read_annotations(example("phenotype_genes.tsv"))
#' read_annotations(example("functions.gaf"), evidence = c("IDA", "IMP"))
#' @export
read_annotations <- function(file, id = NULL, evidence = NULL, taxon = NULL, disease_genes = NULL,
                             term = NULL, gene = NULL, header = NA, sep = NULL, sheet = NULL) {
  id <- check_id_kind(id)
  taxon <- check_taxon(taxon)
  if (!is.null(evidence)) evidence <- as_ids(evidence, "`evidence`")
  input <- open_input(file, sheet)
  by_format <- is.null(c(term, gene))
  go <- if (by_format) go_format(input)
  if (!is.null(go)) {
    check_unused(input, go$name, list(disease_genes = disease_genes))
    return(read_go_annotations(input, go, id, evidence, taxon))
  }
  layout <- table_layout(input, header, sep, column_names(term, gene))
  table <- drop_row_numbers(read_columns(input, layout), list(term, gene))
  if (by_format && is_hpoa(table)) {
    check_unused(input, "HPO's table of diseases", list(taxon = taxon))
    return(read_hpoa(table, id, evidence, disease_genes))
  }
  check_unused(input, "a table of terms and genes", list(disease_genes = disease_genes))
  table_annotations(
    table, id, pick_columns(table, term), pick_columns(table, gene), evidence, taxon
  )
}

#' Annotations from a table of terms and genes, HPO's gene files included
#' @param table A list from `read_columns()`.
#' @param id `NULL` or a string: the kind of gene ID.
#' @param term,gene `NULL`, or the positions that the user chose.
#' @param evidence,taxon `NULL` or character: the values to keep.
#' @noRd
table_annotations <- function(table, id, term = NULL, gene = NULL, evidence = NULL, taxon = NULL) {
  hpo <- hpo_gene_columns(table)
  at <- annotation_columns(table, term, gene %||% gene_column(table, id, hpo), hpo)
  optional <- function(key) {
    j <- find_column(table$names, key)
    if (!is.na(j)) column_text(table, j, empty = TRUE)
  }
  # A GO file that went through a spreadsheet keeps these columns, and their meaning.
  codes <- optional(c("evidence", "evidencecode"))
  taxa <- optional("taxid")
  qualifier <- find_column(table$names, "qualifier")
  filters <- list(evidence = evidence, taxon = taxon)[c(is.null(codes), is.null(taxa))]
  check_unused(table$input, "a table without such a column", filters)
  check_one_species(table$input, taxa, taxon)
  table <- table_rows(table, filter_rows(table$input, table$n, list(
    "of other species" = !is.null(taxon) & !taxa %in% taxon,
    "with NOT, contributes_to or colocalizes_with" = if (!is.na(qualifier)) {
      is_qualified(table, qualifier)
    },
    "with other evidence" = other_evidence(table$input, codes, evidence),
    "that report an absent phenotype" = is_absent(table, hpo$frequency),
    "without a gene ID" = table$columns[[at[["gene"]]]] == "-",
    "without a term" = is_missing_text(table$columns[[at[["term"]]]])
  )))
  for (j in at) refuse_listed_cells(table, j)
  aspect <- optional(c("aspect", "ontology", "namespace", "category"))
  annotation_table(
    column_text(table, at[["term"]]), column_genes(table, at[["gene"]]),
    aspect = if (length(aspect) > 0L && all(aspect %in% names(go_aspects))) as_aspect(aspect),
    propagated = hpo$propagated %||% all(as.logical(optional("propagated") %||% NA))
  )
}

#' Stop if a column has several terms or genes in a cell
#' @inheritParams column_label
#' @noRd
refuse_listed_cells <- function(table, j) {
  cells <- unique(table$columns[[j]])
  terms <- grepl("[A-Z]:[0-9]{7}.*[A-Z]:[0-9]{7}", cells, perl = TRUE, useBytes = TRUE)
  if (any(terms) || holds_lists(cells)) {
    listed <- if (any(terms)) cells[terms] else grep("[;|,]", cells, value = TRUE, useBytes = TRUE)
    abort_file(
      table$input, "{column_label(table, j)} holds a list. Give each term and gene its own row.",
      table$line(which(table$columns[[j]] %in% listed))
    )
  }
}

#' The positions of `term` and `gene`
#' @inheritParams table_annotations
#' @inheritParams gene_column
#' @param gene Integer, or `NA` if not known.
#' @noRd
annotation_columns <- function(table, term, gene, hpo) {
  if (length(table$columns) < 2L) {
    abort_file(table$input, "has one column, but annotations need a term and a gene.")
  }
  candidates <- term %||% c(
    hpo$term, find_column(table$names, term_keys), columns_like(table, "^(HP|GO):[0-9]{7}$"),
    find_column(table$names, c("diseaseid", "phenotype", "disease"))
  )
  at <- c(term = setdiff(candidates, c(NA, gene))[1L], gene = gene)
  if (anyNA(at) && length(table$columns) > 2L) {
    abort_file(table$input, c(
      "does not show which columns hold terms and genes. Give {.arg term} and {.arg gene}.",
      i = describe_columns(table)
    ))
  }
  replace(at, is.na(at), setdiff(1:2, at)[seq_len(sum(is.na(at)))])
}

#' The column of genes, or `NA`
#' @inheritParams table_annotations
#' @param hpo `NULL`, or a list from `hpo_gene_columns()`.
#' @noRd
gene_column <- function(table, id, hpo) {
  found <- if (is.null(hpo)) vapply(gene_keys, find_column, 0L, names = table$names) else hpo$genes
  found <- found[!is.na(found)]
  if (is.null(id)) {
    found <- c(find_column(table$names, c("gene", "entity")), found)
    return(unname(found[!is.na(found)][1L]))
  }
  found[[choose_id_kind(table$input, id, names(found))]]
}

#' The result of [read_annotations()]
#' @param term,gene Character.
#' @param aspect `NULL` or character.
#' @param propagated One logical.
#' @noRd
annotation_table <- function(term, gene, aspect, propagated) {
  first <- !duplicated(pair_codes(term, gene))
  columns <- list(
    term = term[first], gene = gene[first], aspect = aspect[first],
    propagated = rep(propagated, sum(first))
  )
  tibble::new_tibble(Filter(Negate(is.null), columns), nrow = sum(first))
}

#' Which rows have an evidence code that was not asked for
#' @param input A list from `open_input()`.
#' @param codes Character: each row's code.
#' @param evidence `NULL` or character: the codes to keep.
#' @noRd
other_evidence <- function(input, codes, evidence) {
  if (is.null(evidence)) {
    return(FALSE)
  }
  known <- c(
    "EXP", "IDA", "IPI", "IMP", "IGI", "IEP", "HTP", "HDA", "HMP", "HGI", "HEP", "IBA", "IBD",
    "IKR", "IRD", "ISS", "ISO", "ISA", "ISM", "IGC", "RCA", "TAS", "NAS", "IC", "ND", "IEA", "PCS"
  )
  unknown <- setdiff(evidence, c(known, unique(codes)))
  if (length(unknown) > 0L) {
    abort_input(c(
      "{.arg evidence} has unknown codes: {first_few(unknown)}.",
      i = "{.file {input$name}} has {first_few(sorted_ids(codes), 30L)}."
    ))
  }
  !codes %in% evidence
}
