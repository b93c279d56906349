// Tells our server of each page that is shown. It needs no other script, so a short visit counts too.
if (navigator.doNotTrack !== '1' && !navigator.globalPrivacyControl) {
  const root = document.documentElement;
  let isFirst = true;
  const firstPath = location.pathname;
  const send = () => {
    const { address, shell } = JSON.parse(document.querySelector('script[data-start]').textContent);
    const { visit, visitBegins } = root.dataset;
    const body = JSON.stringify({
      path: location.pathname,
      visit: JSON.parse(visit),
      begins: isFirst && visitBegins === '',
      missing: address === `${shell.translated?.prefix ?? ''}/404` && location.pathname === firstPath,
    });
    isFirst = false;
    // Plain text needs no preflight. sendBeacon would send the desk's cookie.
    const request = { method: 'POST', mode: 'no-cors', credentials: 'omit', referrerPolicy: 'origin' };
    fetch(`${shell.apiUrl}/api/views`, { ...request, keepalive: true, body }).catch(() => {});
  };
  // A tab in the background gets no frame until it is shown.
  const afterPaint = () => requestAnimationFrame(() => setTimeout(send));
  addEventListener('DOMContentLoaded', () => {
    if (document.prerendering) document.addEventListener('prerenderingchange', afterPaint);
    else afterPaint();
  });
  addEventListener('app:page', afterPaint);
  addEventListener('pageshow', ({ persisted }) => persisted && afterPaint());
}
