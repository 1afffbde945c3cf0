# Draws the README's picture with the installed package, from the data that bench/README.md lists.
#   NETHOODS_DATA=FOLDER Rscript tools/make-readme-picture.R    (from the package's folder)

library(nethoods)
library(ggplot2)
source(file.path("tests", "testthat", "helper-loaders.R"))

string <- string_edges()
diseases <- jensen_diseases()
set.seed(1)
found <- quietly(hoods(string, diseases["Bardet-Biedl syndrome"], max_entities = 30))
chosen <- c(
  "Bardet-Biedl syndrome", "Retinitis pigmentosa", "Nephronophthisis", "Leigh disease",
  "Mitochondrial myopathy", "Fanconi's anemia", "Xeroderma pigmentosum", "Cockayne syndrome",
  "Hypertrophic cardiomyopathy", "Muscular dystrophy"
)
similarity <- quietly(module_similarity(string, diseases[chosen]))

plots <- list(
  autoplot(found, string, rank = 1:5) +
    labs(title = "Where do the genes of Bardet-Biedl syndrome concentrate?", subtitle = "hoods()"),
  autoplot(similarity) +
    labs(title = "Which diseases are alike?", subtitle = "module_similarity()") +
    theme(aspect.ratio = NULL)
)

file <- file.path("man", "figures", "README-overview.png")
png(file, width = 1360, height = 580, res = 106)
grid::pushViewport(grid::viewport(layout = grid::grid.layout(1, 2)))
for (i in seq_along(plots)) print(plots[[i]], vp = grid::viewport(layout.pos.col = i))
invisible(dev.off())
stopifnot(file.size(file) < 200e3)
