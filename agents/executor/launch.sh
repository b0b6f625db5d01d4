# Runs on the far side, in the folder $1 into which the parcel was unpacked.
# Standard input stays open for as long as Lintel wants the commands to run.
folder=$1

# A process group of their own, so that they can be ended with all that they start.
if [ $# -eq 1 ]; then
	if command -v setsid >/dev/null 2>&1; then
		setsid sh "$0" "$folder" grouped
	else
		set -m
		sh "$0" "$folder" grouped
	fi
	exit
fi

id=$(cat "$folder/id")
LINTEL_RUN=$(cat "$folder/run")
export LINTEL_RUN
rm "$folder/id"
exec 3<&0 </dev/null

# If the group is not this shell's own, the signals reach nothing.
(
	trap '' TERM
	read -r _ <&3
	kill -s TERM -- "-$$"
	sleep 1
	rm -rf "$folder"
	kill -s KILL -- "-$$"
) >/dev/null 2>&1 &

cd "$folder/project" || exit
status=0
for command in "$folder"/command-*; do
	sh -c "$(cat "$command")" 2>&1 3<&-
	status=$?
	[ "$status" -eq 0 ] || break
done
echo "$id exit $status"
exit "$status"
