// Gives the player the pictures of a video. The player keeps the time, and this silent element follows it.

/* exported pageVideo */
const pageVideo = (() => {
  const MAX_SIDE = 854;
  const MAX_DRIFT_SECONDS = 0.4;
  const FRAME_SECONDS = 1 / 31;
  // When the player's time stands still for this long, as in a pause, so does the video.
  const IDLE_MILLISECONDS = 250;

  const video = document.createElement("video");
  video.muted = true;
  video.playsInline = true;
  video.preload = "auto";
  let isReady = false;
  let playerSeconds = 0;
  let shownSeconds = -Infinity;
  let idleTimer = 0;

  for (const event of ["loadeddata", "seeked"]) {
    video.addEventListener(event, () => {
      isReady = !video.seeking;
      shownSeconds = -Infinity;
      pageWindow.wake();
    });
  }

  /** @type {(seconds: number) => void} */
  const follow = (seconds) => {
    if (seconds > playerSeconds) {
      if (video.paused && !video.ended) {
        video.play().catch(() => {});
      }
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => video.pause(), IDLE_MILLISECONDS);
      if (Math.abs(video.currentTime - seconds) > MAX_DRIFT_SECONDS && !video.seeking) {
        video.currentTime = seconds;
      }
      playerSeconds = seconds;
    }
  };

  return {
    /** @type {() => boolean} */
    isReady: () => isReady,

    /** @type {(key: number, seconds: number) => void} */
    seek(key, seconds) {
      isReady = false;
      playerSeconds = seconds;
      video.pause();
      if (video.src !== pageMedia.address(key)) {
        video.src = pageMedia.address(key);
      }
      // An iPhone decodes no picture of a video that has not been moved or played.
      video.currentTime = Math.max(seconds, 0.001);
    },

    /** @type {(seconds: number) => ImageData | undefined} */
    frameAt(seconds) {
      if (!isReady) {
        return undefined;
      }
      follow(seconds);
      if (video.seeking || video.videoWidth === 0 || Math.abs(video.currentTime - shownSeconds) < FRAME_SECONDS) {
        return undefined;
      }
      shownSeconds = video.currentTime;
      return pagePictures.pixelsOf(video, video.videoWidth, video.videoHeight, MAX_SIDE);
    },
  };
})();
