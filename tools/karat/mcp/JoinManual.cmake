# Joins the manual's pages into one file, which compiles far faster than a file for each.
# A page starts with a form feed and its path, on a line of their own.
string(ASCII 12 form_feed)
file(GLOB_RECURSE pages RELATIVE ${FOLDER} ${FOLDER}/*.md)
file(WRITE ${OUTPUT} "")
foreach(page IN LISTS pages)
  file(READ ${FOLDER}/${page} text)
  file(APPEND ${OUTPUT} "${form_feed}${page}\n${text}")
endforeach()
