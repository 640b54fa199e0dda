# Runs a program, and then prints the files that it should have written, before its folder is thrown away.
# They are read here, inside the sandbox, so a link can lead to nothing that the program could not read itself.
# Arguments: a marker, the most bytes of each file, the files' names with one on each line, and the command.
marker=$1 most_bytes=$2 names=$3
shift 3
"$@"
status=$?
printf '%s\n' "$names" | while IFS= read -r name; do
  printf '%s' "$marker"
  if [ -f "./$name" ] && [ -r "./$name" ]; then
    printf '+'
    head -c "$most_bytes" "./$name" | base64
  fi
done
exit "$status"
