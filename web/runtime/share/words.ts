const en = {
  link: "Link",
  element: "For a page that allows scripts",
  iframe: "In an iframe",
  fitsHeight: "Fit the iframe’s height to the figure (untick if your page allows no script)",
  copy: "Copy",
  copied: "Copied",
  selected: "Press Ctrl+C",
  svg: "Save as SVG",
  png: "Save as PNG",
  scenario: "Save the scenario",
  isPrivate: "This holds your own data. A link carries all of it, and anyone who has the link can read it.",
  confirm: "Put my data in a link",
  loopback: "These addresses work only on this computer. To share them, publish the site and set PALIMPSEST_PUBLIC_URL.",
  noSite: "This page does not say where Palimpsest is published, so it cannot make links.",
  long: "This link is long, and some mail and chat programs will cut it. Sending the saved scenario is safer.",
  tooLong: "Save the scenario instead, and name that file in the src attribute.",
  failed: "The figure could not be saved",
};

const ko: typeof en = {
  link: "링크",
  element: "스크립트를 쓸 수 있는 페이지에",
  iframe: "iframe으로 넣기",
  fitsHeight: "iframe 높이를 그림에 맞추기 (스크립트를 쓸 수 없는 페이지라면 끄세요)",
  copy: "복사",
  copied: "복사됨",
  selected: "Ctrl+C를 누르세요",
  svg: "SVG로 저장",
  png: "PNG로 저장",
  scenario: "시나리오 저장",
  isPrivate: "직접 넣은 데이터가 들어 있습니다. 링크에는 그 내용이 모두 담기고, 링크를 받은 사람은 누구나 읽을 수 있습니다.",
  confirm: "내 데이터를 링크에 담기",
  loopback: "이 주소들은 이 컴퓨터에서만 열립니다. 다른 사람과 나누려면 사이트를 공개하고 PALIMPSEST_PUBLIC_URL을 설정하세요.",
  noSite: "이 페이지에는 Palimpsest가 공개된 주소가 없어 링크를 만들 수 없습니다.",
  long: "링크가 길어서 메일이나 메신저에서 잘릴 수 있습니다. 시나리오를 저장해 보내는 편이 안전합니다.",
  tooLong: "대신 시나리오를 저장하고, 그 파일을 src 속성에 지정하세요.",
  failed: "그림을 저장하지 못했습니다",
};

export const WORDS = { en, ko };
export type Words = typeof en;
