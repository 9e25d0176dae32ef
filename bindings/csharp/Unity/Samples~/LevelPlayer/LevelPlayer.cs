#nullable disable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Tilefall.Samples
{
    /// <summary>Plays a level file with sprites. Put it on an empty object, in a scene that has a main camera.</summary>
    public sealed class LevelPlayer : MonoBehaviour
    {
        private static readonly Rect UndoButton = new Rect(8, 8, 96, 40);

        [SerializeField] private Kind kind = Kind.Match3;

        [Tooltip("A level file whose name ends in .txt or .json. Without one, any game but sokoban is its standard one.")]
        [SerializeField] private TextAsset level = null;

        [SerializeField] private uint seed = 7;

        [Tooltip("White pictures, one unit wide, each named like a tile: plain, row, bomb, crate. Others are squares.")]
        [SerializeField] private Sprite[] pictures = Array.Empty<Sprite>();

        private readonly List<SpriteRenderer> renderers = new List<SpriteRenderer>();
        private readonly Dictionary<string, Sprite> byName = new Dictionary<string, Sprite>();
        private BoardController board;
        private Sprite square;
        private bool wasDown;

        private void Start()
        {
            var white = Texture2D.whiteTexture;
            square = Sprite.Create(white, new Rect(0, 0, white.width, white.height), new Vector2(0.5f, 0.5f), white.width);
            foreach (var picture in Array.FindAll(pictures, it => it != null))
            {
                byName[picture.name] = picture;
            }
            board = new BoardController(kind, level != null ? level.text : LevelTools.StandardLevel(kind), seed);
        }

        private void Update()
        {
            if (board == null)
            {
                return;
            }
            // This gives the cues for your sounds and particles.
            board.Advance(Time.deltaTime);
            var layout = board.Timeline.Stage.Layout;
            Frame(Camera.main, layout);
            ReadPointer(Camera.main, layout);
            Draw(layout);
        }

        private void OnGUI()
        {
            if (board != null)
            {
                if (GUI.Button(UndoButton, "Undo"))
                {
                    board.Undo();
                }
                GUI.Label(new Rect(8, 56, 400, 400), board.Caption);
            }
        }

        private void OnDestroy() => board?.Dispose();

        private void Frame(Camera view, Layout layout)
        {
            var height = Mathf.Max(layout.Height, (float)(board.LauncherRow ?? 0) + 1) * Look.RowHeight(layout);
            view.orthographic = true;
            view.orthographicSize = Mathf.Max(height + 1, (layout.Width + 1) / view.aspect) / 2;
            view.transform.position = new Vector3((layout.Width - 1) / 2f, (1 - height) / 2, -10);
        }

        private void ReadPointer(Camera view, Layout layout)
        {
#if ENABLE_INPUT_SYSTEM
            var pointer = UnityEngine.InputSystem.Pointer.current;
            var isDown = pointer != null && pointer.press.isPressed;
            Vector3 pixel = pointer != null ? pointer.position.ReadValue() : default(Vector2);
#else
            var isDown = Input.GetMouseButton(0);
            var pixel = Input.mousePosition;
#endif
            var world = view.ScreenToWorldPoint(pixel);
            var point = Look.OnBoard(world.x, world.y, layout);
            // A pointer counts its pixels from the bottom, and a button from the top.
            if (isDown && !wasDown && !UndoButton.Contains(new Vector2(pixel.x, Screen.height - pixel.y)))
            {
                board.Press(point);
            }
            else if (isDown)
            {
                board.Drag(point);
            }
            else if (wasDown)
            {
                board.Release(point);
            }
            wasDown = isDown;
        }

        private void Draw(Layout layout)
        {
            var sprites = board.Timeline.Sprites();
            while (renderers.Count < sprites.Count)
            {
                renderers.Add(new GameObject("Tile").AddComponent<SpriteRenderer>());
                renderers[renderers.Count - 1].transform.SetParent(transform);
            }
            for (var index = 0; index < renderers.Count; index++)
            {
                renderers[index].enabled = index < sprites.Count;
                if (index < sprites.Count)
                {
                    Show(renderers[index], sprites[index], new Look(sprites[index], layout, board.IsMarked(sprites[index])));
                }
            }
        }

        private void Show(SpriteRenderer target, TileSprite sprite, Look look)
        {
            var hasPicture = byName.TryGetValue(sprite.Tile.Name, out var picture);
            target.sprite = hasPicture ? picture : square;
            target.sortingOrder = (int)sprite.Layer;
            target.color = new Color32((byte)(look.Rgb >> 16), (byte)(look.Rgb >> 8), (byte)look.Rgb, (byte)(255 * look.Opacity));
            // Without a picture, a special is a square on its corner.
            var angle = !hasPicture && sprite.Tile.Sort == Sort.Special ? 45 : 0;
            target.transform.SetPositionAndRotation(new Vector3(look.X, look.Y, 0), Quaternion.Euler(0, 0, angle));
            target.transform.localScale = new Vector3(look.Size, look.Size, 1);
        }
    }
}
