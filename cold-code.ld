/* Gathers the code that local play never runs. Linux maps code in large pieces around each page that is used,
   so cold code that lay among the rest would count as resident memory. */
SECTIONS {
  .text.cold : {
    *libring*:(.text .text.*)
    *(.text.*russh* .text.*ssh_* .text.*4host3ssh* .text.*host..ssh* .text.*tokio* .text.*3mio* .text.*tracing*)
    *(.text.*crypto* .text.*curve* .text.*25519* .text.*primeorder* .text.*ecdsa* .text.*p256* .text.*p384* .text.*p521*)
    *(.text.*4ring* .text.*3rsa* .text.*3aes* .text.*sha2* .text.*cipher* .text.*ml_kem* .text.*keccak*)
    *(.text.*clap_complete* .text.*clap_mangen* .text.*help_template* .text.*indicatif* .text.*simulate*)
    *(.text.*gimli* .text.*addr2line* .text.*demangle* .text.*miniz_oxide*)
  }
} INSERT AFTER .text;
