#' Read an ontology
#'
#' Reads an OBO file or its JSON form, such as `hp.obo` of the Human Phenotype Ontology or
#' `go-basic.obo` of the Gene Ontology.
#'
#' @section Format:
#' | In the file | What is read |
#' |---|---|
#' | OBO 1.2 or 1.4, in UTF-8 | Plain, gzip, or alone in a zip archive. OWL is refused |
#' | OBO Graphs, as in `hp.json` | The same as from its OBO file. It needs the package jsonlite |
#' | `[Term]` | A term. Stanzas with one `id` merge. `[Typedef]` and `[Instance]` make no terms |
#' | `is_a` | A link to a parent. A term may have many parents, and there may be many roots |
#' | `relationship` | A link to a parent, if its type is in `relations` |
#' | `alt_id`, `replaced_by` | Former IDs, which stand for the current term in other functions |
#' | `name`, `namespace`, `is_obsolete` | Kept as they are |
#' | `{modifiers}`, `! comments`, other tags | Ignored |
#'
#' An ID is looked up as a live term, then as an `alt_id`, then as an obsolete term with exactly
#' one `replaced_by`. A cycle is an error that names its terms. Links to terms that the file does
#' not define, as in an excerpt, are left out with a warning.
#'
#' @param file String: the path of the file.
#' @param relations Character: the kinds of link along which genes propagate. For the Gene
#'   Ontology, `c("is_a", "part_of")` is usual.
#'
#' @return A list of class `nethoods_ontology`. Its first five elements are named by term:
#' * `id`: the terms, in the order of the file.
#' * `name`, `namespace`: character, `NA` where the file has none.
#' * `obsolete`: logical. Other functions ignore obsolete terms.
#' * `parents`: a list of each term's direct parents.
#' * `aliases`: the current term of each former ID, named by that ID.
#' * `version`: the file's `data-version`, or `NA`.
#'
#' Every function that takes an ontology also takes an `ontology_index` of the 'ontologyIndex'
#' package. That holds former IDs only if it was read with `extract_tags = "everything"`.
#'
#' @family readers
#' @seealso [phenotype_modules()]
#' @examples
#' # A small simulated ontology
#' ontology <- read_ontology(system.file("extdata", "phenotypes.obo", package = "nethoods"))
#' ontology
#' ontology$name[1:3]
#' ontology$parents[["PH:0000101"]]
#' @export
read_ontology <- function(file, relations = "is_a") {
  if (!is.character(relations) || length(relations) == 0L || anyNA(relations)) {
    abort_input("{.arg relations} must name kinds of link, not {describe(relations)}.")
  }
  input <- open_input(file, kinds = c("obo", "obographs"))
  tags <- if (input$kind == "obographs") obographs_tags(input) else obo_tags(input)
  id <- unique(tags$value[tags$tag == "id"])
  field <- function(tag) lapply(tags[c("term", "value")], `[`, tags$tag == tag)
  first_value <- function(tag) {
    values <- field(tag)
    values$value[match(id, values$term)]
  }
  in_header <- function(tag) tags$value[tags$tag == tag & is.na(tags$term)][1L]

  namespace <- first_value("namespace")
  namespace[is.na(namespace)] <- in_header("default-namespace")
  obsolete <- first_value("is_obsolete") %in% "true"
  aliases <- current_terms(id[!obsolete], field("alt_id"), field("replaced_by"))
  parents <- obo_parents(input, tags, relations, id, aliases)
  new_ontology(
    id, first_value("name"), namespace, obsolete, parents, aliases, in_header("data-version")
  )
}

#' The tags that matter, from the header and the terms of an OBO file
#' @param input A list from `open_input()`.
#' @return A list of equally long vectors: `term` (`NA` in the header), `tag`, `value`, `line`.
#' @noRd
obo_tags <- function(input) {
  text <- input_lines(input)
  lines <- join_continued(list(text = as.vector(text), line = attr(text, "line")))
  text <- lines$text
  invalid <- !validUTF8(text)
  text[invalid] <- lenient_text(text[invalid])
  indented <- startsWith(text, " ") | startsWith(text, "\t")
  text[indented] <- trimws(text[indented])
  opens <- startsWith(text, "[")
  is_term <- grepl("^\\[Term\\]\\s*(!|$)", text[opens], perl = TRUE)
  if (!any(is_term)) {
    abort_read(input, c(
      "has no {.code [Term]} stanza, so it is not an OBO file.",
      i = "For an ontology in OWL, get the {.file .obo} file of the same release."
    ))
  }
  stanza <- cumsum(opens)
  colon <- regexpr(":", text, fixed = TRUE)
  malformed <- colon < 2L & !opens & !startsWith(text, "!")
  malformed[opens] <- !grepl("^\\[\\w+\\]\\s*(!|$)", text[opens], perl = TRUE)
  if (any(malformed)) {
    abort_read(
      input, "{first_few(strtrim(text[malformed], 40L), 1L)} is not {.code tag: value}.",
      lines$line[malformed]
    )
  }

  tag <- substr(text, 1L, colon - 1L)
  spaced <- endsWith(tag, " ")
  tag[spaced] <- trimws(tag[spaced])
  id_tags <- c("id", "is_a", "alt_id", "replaced_by")
  used <- which(
    (stanza == 0L & tag %in% c("data-version", "default-namespace")) |
      (c(FALSE, is_term)[stanza + 1L] &
        tag %in% c(id_tags, "name", "namespace", "is_obsolete", "relationship"))
  )
  check_utf8(input, lines$text[used], lines$line[used])
  tags <- list(
    tag = tag[used], value = obo_value(substr(text[used], colon[used] + 1L, nchar(text[used]))),
    line = lines$line[used]
  )
  bad_id <- tags$tag %in% id_tags & !grepl("^\\S+$", tags$value, perl = TRUE)
  if (any(bad_id)) {
    abort_read(input, "{.code {tags$tag[bad_id][1L]}} must hold one ID.", tags$line[bad_id])
  }
  id_stanza <- stanza[used][tags$tag == "id"]
  faulty <- is_term & tabulate(id_stanza, length(is_term)) != 1L
  if (any(faulty)) {
    abort_read(input, "the term must have exactly one {.code id}.", lines$line[opens][faulty])
  }
  c(tags, list(term = tags$value[tags$tag == "id"][match(stanza[used], id_stanza)]))
}

#' The same tags from the JSON form, OBO Graphs
#' @inherit obo_tags params return
#' @noRd
obographs_tags <- function(input) {
  graphs <- read_json(input)$graphs
  part <- \(items, key) unlist(lapply(items, `[[`, key), recursive = FALSE)
  text <- \(items, key) vapply(items, \(item) as.character(item[[key]] %||% NA), "")
  # http://purl.obolibrary.org/obo/HP_0000118 is HP:0000118.
  short <- \(x) sub("^http.*[/#]([A-Za-z]+)_([^/#]+)$", "\\1:\\2", x, perl = TRUE)
  with_read_errors(input, {
    nodes <- Filter(\(node) identical(node$type, "CLASS"), part(graphs, "nodes"))
    if (length(nodes) == 0L) stop("It has no terms.")
    id <- short(text(nodes, "id"))
    meta <- c(lapply(nodes, `[[`, "meta"), list(graphs[[1L]]$meta))
    values <- part(meta, "basicPropertyValues")
    known <- c(
      hasAlternativeId = "alt_id", IAO_0100001 = "replaced_by", hasOBONamespace = "namespace",
      `default-namespace` = "default-namespace"
    )
    edges <- Filter(\(edge) !edge$pred %in% c("subPropertyOf", "inverseOf"), part(graphs, "edges"))
    tagged <- function(term, tag, value) {
      list2DF(list(term = term, tag = rep_len(tag, length(term)), value = value))
    }
    version <- sub("^http.*/obo/(.*)/[^/]*$", "\\1", text(meta, "version")[length(meta)])
    owners <- rep(c(id, NA), lengths(lapply(meta, `[[`, "basicPropertyValues")))
    links <- paste(short(text(edges, "pred")), short(text(edges, "obj")))
    tags <- rbind(
      tagged(id, "id", id), tagged(id, "name", text(nodes, "lbl")),
      tagged(id, "is_obsolete", fold_case(text(meta, "deprecated"))[seq_along(id)]),
      tagged(NA, "data-version", version),
      tagged(owners, known[sub(".*[/#]", "", text(values, "pred"))], short(text(values, "val"))),
      tagged(short(text(edges, "sub")), "relationship", links)
    )
    as.list(tags[!is.na(tags$tag) & !is.na(tags$value) & tags$term %in% c(id, NA), ])
  })
}

#' Join each line that ends in a backslash with the next, unless it does so in a comment
#' @param lines A list of `text` and `line`, their numbers.
#' @noRd
join_continued <- function(lines) {
  open <- which(endsWith(lines$text, "\\"))
  escaped <- grepl("^(\\\\.|[^\\\\!])*+\\\\$", lines$text[open], perl = TRUE, useBytes = TRUE)
  open <- open[escaped & (lines$line[open] + 1) %in% lines$line]
  if (length(open) == 0L) {
    return(lines)
  }
  lines$text[open] <- sub(".$", "", lines$text[open], useBytes = TRUE)
  starts <- !seq_along(lines$text) %in% (open + 1L)
  text <- vapply(split(lines$text, cumsum(starts)), paste, "", collapse = "", USE.NAMES = FALSE)
  Encoding(text) <- "UTF-8"
  list(text = text, line = lines$line[starts])
}

#' Tag values without their modifiers, comments and escapes
#' @param x Character.
#' @noRd
obo_value <- function(x) {
  # Escaped characters are skipped. A brace opens modifiers only if `name=` follows: chemical
  # names hold braces too.
  trailer <- "\\\\.(*SKIP)(*FAIL)|(!|\\{\\s*[^\\s={}]+\\s*=).*$"
  x <- gsub("^[ \t]+|[ \t]+$", "", sub(trailer, "", x, perl = TRUE), perl = TRUE)
  escaped <- grepl("\\", x, fixed = TRUE)
  x[escaped] <- gsub("\\\\(.)", "\\1", gsub("(?<!\\\\)\\\\[Wnt]", " ", x[escaped], perl = TRUE))
  x
}

#' Each term's parents
#' @inheritParams obo_tags
#' @param tags A list from `obo_tags()`.
#' @param relations,id Character: the kinds of link, and the terms.
#' @param aliases A named character vector from `current_terms()`.
#' @return A list of character vectors.
#' @noRd
obo_parents <- function(input, tags, relations, id, aliases) {
  links <- lapply(tags, `[`, tags$tag %in% c("is_a", "relationship"))
  typed <- links$tag == "relationship"
  links$tag[typed] <- sub("\\s.*", "", links$value[typed])
  links$value[typed] <- sub("^\\S+\\s+", "", links$value[typed])
  # Some ontologies write part_of by its ID in the Basic Formal Ontology.
  if ("part_of" %in% relations) links$tag[links$tag == "BFO:0000050"] <- "part_of"
  absent <- setdiff(relations, c("is_a", "part_of", links$tag))
  if (length(absent) > 0L) {
    abort_read(input, c(
      "has no links of the kind {first_few(absent)}, which {.arg relations} asks for.",
      i = "It has {first_few(union('is_a', links$tag), 10L)}."
    ))
  }
  links <- lapply(links, `[`, links$tag %in% relations)
  child <- match(links$term, id)
  parent <- match(c(aliases, id), id)[match(links$value, c(names(aliases), id))]
  if (anyNA(parent)) {
    warn_input(class = "nethoods_undefined_parents", c(
      "{.file {input$name}} links to terms that it does not define. Those links are left out.",
      i = "It lacks {first_few(unique(links$value[is.na(parent)]))}. Is the file complete?"
    ))
  }
  kept <- !is.na(parent) & !duplicated(child + length(id) * as.double(parent))
  cycle <- describe_cycle(id, child[kept], parent[kept])
  if (!is.null(cycle)) abort_read(input, "has a cycle: {cycle}.")
  split(id[parent[kept]], factor(child[kept], seq_along(id)))
}
