const PROFILE_FILE = "/etc/apparmor.d/bwrap";
/** It confines nothing. Ubuntu 24.04 lets a program make user namespaces only if it has a profile that says so. */
const PROFILE = "abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }";

/** Lets bubblewrap make user namespaces, from now on and after each boot. Other programs still may not. */
export const ALLOW_BUBBLEWRAP = `echo '${PROFILE}' | sudo tee ${PROFILE_FILE} && sudo apparmor_parser -r ${PROFILE_FILE}`;
