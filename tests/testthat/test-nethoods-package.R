base_packages <- c("base", "stats", "utils", "graphics", "grDevices", "methods", "tools")

for (package in c(base_packages, "igraph", "dplyr", "BiocGenerics", "ggplot2")) {
  test_that(paste("no export masks a name of", package), {
    skip_if_not_installed(package)
    masked <- intersect(getNamespaceExports("nethoods"), getNamespaceExports(package))
    expect_identical(masked, character())
  })
}

test_that("attaching the package loads none of the slow ones", {
  need_package("callr")
  loaded <- callr::r(function() {
    library(nethoods)
    loadedNamespaces()
  })
  expect_identical(intersect(loaded, c("tibble", "rlang", "igraph", "data.table")), character())
})
