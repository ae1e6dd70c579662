/** The hills behind the menu. */
export function Landscape() {
  return (
    <svg class="landscape" viewBox="0 0 1600 500" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <defs>
        <linearGradient id="wash" x2="0" y2="1">
          <stop stop-color="currentColor" />
          <stop offset="0.9" stop-color="currentColor" stop-opacity="0" />
        </linearGradient>
      </defs>
      <g fill="url(#wash)">
        <path
          opacity="0.13"
          d="M0 250c50-10 70-110 120-112s52 70 90 66 44-120 98-122 60 130 110 150 60-50 104-48 66 110 130 124 90 26 150 24 84-60 120-74 44-96 88-98 56 80 96 78 52-130 106-132 62 120 112 128 50-64 96-62 90 90 180 96V500H0z"
        />
        <path
          opacity="0.2"
          d="M0 330c60 0 90-70 140-68s70 62 120 56 70-96 122-94 62 80 108 84 52-58 92-54 70 104 130 122 110 30 170 20 90-84 138-92 54 36 94 32 70-84 122-82 74 96 134 98 70-52 120-50 70 40 110 44V500H0z"
        />
        <path
          opacity="0.28"
          d="M0 380c40-30 70-62 112-56s86 74 160 78 110-44 170-40 120 62 230 76 220 14 310-4 110-64 170-62 100 44 170 36 100-66 160-64 80 36 118 46V500H0z"
        />
      </g>
    </svg>
  );
}
