# record.sh FOLDER COMPILER ARGUMENT...: lists the sources, and copies the headers that the include path offers.
folder=$1
for argument; do
    case $argument in
        -I*) cp "${argument#-I}"/*.h "$folder" ;;
        *.c) basename "$argument" >>"$folder/compiled" ;;
    esac
done
