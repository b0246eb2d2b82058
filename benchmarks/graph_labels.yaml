# Model-labelled, without sight of the verifier's scores. A relation is right if its span states it, given who speaks.
# An entity is right if it names a thing of that kind. Each id is a hash of what was judged.
technical: [bitcoin-explained, chaincode-podcast, changelog-news, go-time, haskell-interlude, python-bytes, the-changelog]
# The episodes and the further names that the rules for kinds were written from. No entity is drawn from them.
tuning:
  [hashcash-and-bit-gold, brain-science-23, brain-science-6, changelog-news-137, go-time-100, haskell-interlude-20,
   33-cities, rev16-17, python-bytes-350, python-bytes-359, python-bytes-452, the-changelog-301, what-is-utreexo]
tuning_names: >-
  007412 0159d6 015c36 01cb77 02e979 033f14 04f796 055a92 08ad66 097e7d 098ddd 09ed1b 0b3725 0b4516 0cf019 0d0743
  0de8dd 1113ba 115707 115fd6 1174fb 152b43 1575cf 165db9 16aac6 1702a9 1790d6 18fed9 191f03 1c03fa 1d28ee 23153e
  23851b 276b75 27cb53 27e889 29a9f4 2a25f4 2b2e77 2c34a9 2d3430 2debf9 2f56be 2f6f9f 3042ea 343d09 365184 3775ac
  37ac61 381f6c 395668 39f643 3a2d53 3a9176 3bd3bd 3dc670 3dc9da 40e58e 432316 4521ea 45c590 46728a 4684ba 473bfd
  475abc 49ef5a 4a2502 4ae4e6 4b631f 4c6fb3 4e5bf2 51ffb7 537290 53ff06 56313e 566a92 5aac2d 5fad7f 60f9a9 621b4c
  63808a 63e51d 658af1 666f1e 67811d 688113 6db687 6ea527 6eb482 6f2c0e 6fe5a7 741a56 75912c 7657f0 76982b 776057
  793eb3 79e5f9 7b5338 7d7ef2 7f52ce 81a6d2 82edbd 84b320 866f1e 88c22c 89176a 8a8537 8ad4db 8c6a1b 8ca2eb 8d0720
  8df092 8e9ddc 8ef38e 92887f 951de0 978056 982430 982fd3 9b93c4 9bdfed 9c9963 9d0699 9e6809 9ed0db a0b3da a246be
  a2b444 a322d1 a3351f a494a0 a53b96 a5b149 a67022 a6d6ac a86860 a9963b a9b9c3 ac75b1 af52d0 af8948 b37cd7 b4d7f6
  b56031 b60f42 b679d2 b7e661 b81d1e b8bd95 b8ddff ba8893 ba9d83 bbb085 bff587 c119b9 c2b04f c5530f c6e533 c8b2f4
  c8fe51 ca04a1 cb9a2f cdf08b ce49ef cf051f d07217 d17e60 d4c058 d52000 d573cf d62ab8 d642a1 d74cb8 d8727b d8b40d
  d92f3d da0f29 df1ce0 e1b5db e3cceb e44a31 e5f8a5 e63781 e8ed8f eab918 ebfa64 ecb56c ecd9f6 efb6e6 f0c88d f43711
  f54539 f8f7ba fa19a4 fa5830 fb4be0 fc6d89 fcf0bd fe37fb ce48aa 892825
right: >-
  00d1a2 00fd0c 023e55 02eda8 034a90 049fe0 04a997 04d854 05399a 05671a 058897 067a54 079691 079efc 088737 09d173
  0bae89 0c18a1 0cb6af 0dc943 0e316c 0e575b 0e8d84 103d2b 1081fb 111b4b 11383d 12ebcd 141d9e 14e4e8 16079e 164e64
  16b937 17a0b0 17b09d 17d310 189c30 1923b5 1dd020 1e3e00 1e5feb 1e9972 1e9aa4 1f23a4 1f825c 2060af 20c2f7 236831
  237063 2400a2 245874 2470b3 24d472 26328b 26b4c8 283af8 294a9e 2a411b 2a6ced 2abfa2 2b061b 2d6ade 2ef0ea 2f552c
  2fce5b 305df6 305e8b 309281 323882 32a810 333559 34c111 35936c 36f311 37cc7c 38ccd5 39113e 39c7a1 39da18 3bcf4f
  3c004d 3c7fa9 3d84ae 3da5ab 3df94e 3e6155 3e8d62 40e43f 428a63 42977b 430f44 437a84 43bf74 43d888 43e5d5 44f5a3
  457cc5 4688bf 481fba 4929e8 4959b1 4b56ad 4bc253 4c05c9 4c4bd9 4d2055 4d21a0 4ec305 4f745c 52e8a0 52f912 53c25c
  541c32 542b30 552d4a 5540e4 55e6e2 5658ee 56a165 56fd23 5799e7 5882b2 589e63 5bfc2c 6187b8 63864c 649595 6742a6
  68f806 6b674b 6df22f 7160fd 72c3a9 7406c4 76a4b7 7fa4c6 81e42d 87bcd6 8948ec 896472 8c7961 971e9e 9881bd 99d7bc
  9a20ed 9c0de5 9d6739 a27f47 a32aae a3b4d9 a5b1ee a70ad6 a78788 a7c1bc a8455e aaf198 ad5d24 b20029 b43843 b8163d
  bb9947 c38c51 c720f6 c73eb3 ce0348 d07748 d086d3 d3e333 d72870 d82820 da3ed3 dbfc82 de9bfd e25aa6 e8108e ee5ea3
  f10aed f16ecb f293b5 f41a59 f6a98c f7de3c f8c22e fc7cee ff2090 ff99be 589fd4
wrong: >-
  066799 0bb814 18377f 1a109b 2bc340 2d1a57 2fbf64 3485ab 34c71a 4d1705 519416 69ea05 fcb5b7 c3eb08 fbe6c1 3697fc
