using System;

// These have the signatures of Unity's scripting reference, and do nothing. They let the compiler check the
// sample's component, and that none of our names is ambiguous beside Unity's. They do not test it.
#nullable disable
#pragma warning disable CA1051, CA1716, CA1720, CA1822, IDE1006
namespace UnityEngine
{
    public class Object { public string name { get; set; } }

    public class Component : Object { public Transform transform { get; } }

    public class MonoBehaviour : Component { }

    public class Motion : Object { }

    public class Event { }

    public class Screen { public static int height { get; } }

    public class TextAsset : Object { public string text { get; } }

    public class Texture2D : Object
    {
        public static Texture2D whiteTexture { get; }
        public int width { get; }
        public int height { get; }
    }

    public class Sprite : Object
    {
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit) => null;
    }

    public class SpriteRenderer : Component
    {
        public bool enabled { get; set; }
        public Sprite sprite { get; set; }
        public int sortingOrder { get; set; }
        public Color32 color { get; set; }
    }

    public class Camera : Component
    {
        public static Camera main { get; }
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public float aspect { get; set; }
        public Vector3 ScreenToWorldPoint(Vector3 position) => position;
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 localScale { get; set; }
        public void SetParent(Transform parent) { }
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) { }
    }

    public class GameObject : Object
    {
        public GameObject(string name) { }
        public T AddComponent<T>() where T : Component => null;
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) { }
        public bool Contains(Vector2 point) => false;
    }

    public struct Vector2 { public Vector2(float x, float y) { } }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Color32 { public Color32(byte r, byte g, byte b, byte a) { } }

    public struct Quaternion { public static Quaternion Euler(float x, float y, float z) => default; }

    public static class Mathf { public static float Max(float a, float b) => Math.Max(a, b); }

    public static class Time { public static float deltaTime { get; } }

    public static class Input
    {
        public static Vector3 mousePosition { get; }
        public static bool GetMouseButton(int button) => false;
    }

    public static class GUI
    {
        public static void Label(Rect position, string text) { }
        public static bool Button(Rect position, string text) => false;
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeFieldAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}
